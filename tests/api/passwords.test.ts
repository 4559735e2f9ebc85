import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { uniqueEmail } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { minutesAgo, withDatabase } from './support/database';
import {
  addCustomer,
  addStaff,
  enrol,
  newPassword,
  PASSWORD,
  statusesOf,
  tryPassword,
} from './support/people';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);
const visitor = createClient(url);
const reset = (link, password) =>
  createClient(url).post('/api/auth/reset-password', newPassword(link, password));

async function askForLink(email, options) {
  await bodyOf(visitor.post('/api/auth/forgot-password', { email }, options));
  return (await product.mail.waitForMail(email, /reset-password/)).links[0];
}

test('known and unknown addresses get the same answer', async () => {
  const { email } = await addCustomer(admin);
  const known = await visitor.post('/api/auth/forgot-password', { email });
  const unknown = await visitor.post('/api/auth/forgot-password', { email: uniqueEmail() });
  expect([known.status, known.body]).toEqual([202, { mailConfigured: true }]);
  expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);
});

test('a reset link comes from PUBLIC_URL, works once even in parallel, and ends all sessions', async () => {
  const { email, client } = await addCustomer(admin);
  const link = await askForLink(email, { headers: { 'X-Forwarded-Host': 'elsewhere.example' } });
  expect(link.startsWith(`${url}/reset-password?token=`)).toBe(true);

  const answers = await Promise.all(
    ['first-one', 'second-one', 'third-one'].map((password) => reset(link, password)),
  );
  expect(statusesOf(answers)).toEqual([204, 400, 400]);
  const winner = ['first-one', 'second-one', 'third-one'][
    answers.findIndex(({ status }) => status === 204)
  ];
  expect((await client.get('/api/auth/me')).status).toBe(401);
  expect((await tryPassword(url, email, PASSWORD)).status).toBe(401);
  expect((await tryPassword(url, email, winner)).body.user).toMatchObject({
    email,
    emailConfirmed: true,
  });
  await product.mail.waitForMail(email, /Şifreniz değiştirildi/);
});

test('a reset link expires', async () => {
  const { id, email } = await addCustomer(admin);
  const link = await askForLink(email);
  await withDatabase(product, (db) =>
    db('account_links')
      .where({ account_id: id })
      .update({ expires_at: minutesAgo(1) }),
  );
  expect((await reset(link, 'too-late')).body.error.code).toBe('link_invalid');
});

test('a confirmation link is not a reset link', async () => {
  const { email } = await addCustomer(admin);
  const { links } = await product.mail.waitForMail(email, /confirm-email/);
  expect((await reset(links[0], 'taken-over')).body.error.code).toBe('link_invalid');
});

test('a reset holds staff to their rules, and never skips the second factor', async () => {
  const { email, client } = await addStaff(admin, 'editor');
  await enrol(client);
  const link = await askForLink(email);
  expect((await reset(link, 'simple')).body.error.message).toBe(
    'Şifre gereksinimleri: Şifre en az 8 karakter olmalıdır, En az bir büyük harf içermelidir, En az bir rakam içermelidir',
  );

  const browser = createClient(url);
  await bodyOf(browser.post('/api/auth/reset-password', newPassword(link, 'Stronger-2')));
  expect((await browser.get('/api/auth/me')).status).toBe(401);
  expect((await tryPassword(url, email, 'Stronger-2')).body).toEqual({ twoFactorRequired: true });
});

test('a link dies when the address changes or the account is deactivated', async () => {
  for (const change of [{ email: uniqueEmail() }, { isActive: false }]) {
    const { id, email } = await addCustomer(admin);
    const link = await askForLink(email);
    await bodyOf(admin.patch(`/api/customers/${id}`, change));
    expect((await reset(link, 'not-mine')).status).toBe(400);
  }
});

test('one address cannot be flooded with reset mail', async () => {
  const { email } = await addCustomer(admin);
  const answers = await Promise.all(
    Array.from({ length: 8 }, () => visitor.post('/api/auth/forgot-password', { email })),
  );
  expect(statusesOf(answers)).toEqual(Array(8).fill(202));
  expect((await admin.get(`/api/outbox?q=${email} sifirlama`)).body.total).toBe(5);
});

test('changing the password needs the current one, and keeps only this session', async () => {
  const person = await addCustomer(admin);
  const other = await signIn(url, person);
  const link = await askForLink(person.email);
  const change = (currentPassword) =>
    person.client.post('/api/profile/password', {
      currentPassword,
      password: 'yenisi',
      passwordConfirmation: 'yenisi',
    });

  expect((await change('guess')).body.error.fields).toEqual({
    currentPassword: 'Mevcut şifre yanlış',
  });
  expect((await change(PASSWORD)).status).toBe(204);
  expect((await person.client.get('/api/auth/me')).status).toBe(200);
  expect((await other.get('/api/auth/me')).status).toBe(401);
  expect((await reset(link, 'old-link')).status).toBe(400);
});

test('with SMTP, staff can send a link but never see it', async () => {
  const { id, email } = await addCustomer(admin);
  expect((await admin.post(`/api/customers/${id}/access-link`)).body).toMatchObject({
    kind: 'reset',
    url: null,
  });
  const token = new URL(
    (await product.mail.waitForMail(email, /reset-password/)).links[0],
  ).searchParams.get('token');

  await expect
    .poll(async () => (await admin.get(`/api/outbox?q=${email}&state=sent`)).body.total)
    .toBe(3);
  expect(JSON.stringify((await admin.get(`/api/outbox?q=${email}`)).body)).not.toContain(token);
  const stored = await withDatabase(product, (db) =>
    db('outbox_mails').where({ recipient: email }).pluck('encrypted_body'),
  );
  expect(stored).toEqual([null, null, null]);
});
