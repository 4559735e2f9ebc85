import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { sharedProduct } from '../harness/shared-product';
import { minutesAgo, withDatabase } from './support/database';
import {
  addCustomer,
  addStaff,
  codeOf,
  enrol,
  PASSWORD,
  statusesOf,
  tryPassword,
} from './support/people';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);
const verify = (client, body) => client.post('/api/auth/2fa/verify', body);

async function enrolled(role = 'editor') {
  const person = await addStaff(admin, role);
  return { ...person, ...(await enrol(person.client)) };
}

test('setup gives a QR image and a secret, which count only once a code is accepted', async () => {
  const { client, email } = await addCustomer(admin);
  const { qr, base32 } = await bodyOf(client.post('/api/auth/2fa/setup'));
  expect(qr).toMatch(/^data:image\/png;base64,/);
  expect(base32).toMatch(/^[A-Z2-7]{32}$/);
  expect((await tryPassword(url, email, PASSWORD)).body.user.twoFactorEnabled).toBe(false);

  const enable = (token) => client.post('/api/auth/2fa/enable', { token });
  expect((await enable('')).body.error.message).toBe('Lütfen 2FA kodunu girin');
  expect((await enable('1234567')).body.error.message).toBe('En fazla 6 karakter olmalıdır');
  expect((await enable(codeOf(base32, 5))).body.error.code).toBe('code_wrong');
  expect((await enable(codeOf(base32).replace(/^.../, '$& '))).body.recoveryCodes).toHaveLength(10);
  expect((await client.post('/api/auth/2fa/setup')).status).toBe(409);
  await product.mail.waitForMail(email, /İki faktörlü doğrulama etkinleştirildi/);
});

test('the password alone opens nothing, and the code then gives a new session', async () => {
  const person = await enrolled();
  const browser = await signIn(url, person);
  const challenge = browser.cookies.get('mihenk_session');
  for (const path of ['/api/auth/me', '/api/site-build', '/cms/admin/users/me'])
    expect((await browser.get(path)).status).toBe(401);
  expect((await browser.post('/api/auth/2fa/disable')).status).toBe(401);

  expect((await verify(browser, { token: codeOf(person.base32, 1) })).body.user.email).toBe(
    person.email,
  );
  expect(browser.cookies.get('mihenk_session')).not.toBe(challenge);
  expect((await browser.get('/api/auth/me')).status).toBe(200);
});

test('a code without the password, or after the challenge ran out, opens nothing', async () => {
  const person = await enrolled();
  const token = codeOf(person.base32, 1);
  expect((await verify(createClient(url), { token })).status).toBe(401);
  const browser = await signIn(url, person);
  await withDatabase(product, (db) =>
    db('sessions')
      .where({ account_id: person.id, stage: 'challenge' })
      .update({ expires_at: minutesAgo(1) }),
  );
  expect((await verify(browser, { token })).body.error.code).toBe('challenge_expired');
});

test('no code is accepted twice, not even by parallel requests', async () => {
  const person = await enrolled();
  const browsers = await Promise.all([1, 2, 3].map(() => signIn(url, person)));
  expect((await verify(browsers[0], { token: person.usedCode })).status).toBe(400);
  const token = codeOf(person.base32, 1);
  expect(
    statusesOf(await Promise.all(browsers.map((browser) => verify(browser, { token })))),
  ).toEqual([200, 400, 400]);
});

test('a recovery code works once, however it is typed, and renewing voids the rest', async () => {
  const person = await enrolled();
  const [first, second] = person.recoveryCodes;
  const typed = first.toUpperCase().replaceAll('-', ' ');
  expect((await verify(await signIn(url, person), { recoveryCode: typed })).status).toBe(200);
  expect((await verify(await signIn(url, person), { recoveryCode: first })).status).toBe(400);
  expect((await person.client.get('/api/auth/2fa/recovery-codes')).body).toEqual({ remaining: 9 });
  await product.mail.waitForMail(person.email, /kurtarma koduyla/);

  await bodyOf(person.client.post('/api/auth/2fa/recovery-codes'));
  expect((await verify(await signIn(url, person), { recoveryCode: second })).status).toBe(400);
});

test('neither the secret nor a recovery code is stored readably', async () => {
  const { id, base32, recoveryCodes } = await enrolled();
  const [account, codes] = await withDatabase(product, async (db) => [
    await db('accounts').where({ id }).first(),
    await db('recovery_codes').where({ account_id: id }),
  ]);
  expect(codes).toHaveLength(10);
  const stored = JSON.stringify([account, codes]) + Buffer.from(account.totp_secret, 'base64');
  for (const secret of [
    base32,
    ...recoveryCodes,
    ...recoveryCodes.map((code) => code.replaceAll('-', '')),
  ])
    expect(stored).not.toContain(secret);
});

test('wrong codes are throttled per account, across challenges', async () => {
  const person = await enrolled();
  const wrong = { token: codeOf(person.base32, 9) };
  const browser = await signIn(url, person);
  const answers = await Promise.all(Array.from({ length: 14 }, () => verify(browser, wrong)));
  expect(statusesOf(answers)).toEqual([...Array(10).fill(400), ...Array(4).fill(429)]);
  const right = await verify(await signIn(url, person), { token: codeOf(person.base32, 1) });
  expect(right.status).toBe(429);
  expect(Number(right.headers.get('retry-after'))).toBeGreaterThan(0);
});

test('turning it off takes nothing just after sign-in, and the password later', async () => {
  const fresh = await enrolled();
  expect((await fresh.client.post('/api/auth/2fa/disable')).status).toBe(204);
  expect((await tryPassword(url, fresh.email, PASSWORD)).body.user.twoFactorEnabled).toBe(false);

  const { id, client } = await enrolled();
  await withDatabase(product, (db) =>
    db('sessions')
      .where({ account_id: id })
      .update({ created_at: minutesAgo(11) }),
  );
  const disable = (body) => client.post('/api/auth/2fa/disable', body);
  expect((await disable()).body.error.code).toBe('password_needed');
  expect((await disable({ password: 'guess' })).body.error.code).toBe('password_wrong');
  expect((await disable({ password: PASSWORD })).status).toBe(204);
});

test('an admin resets someone else’s second factor, which signs them out and tells them', async () => {
  const person = await enrolled('admin');
  expect((await person.client.post(`/api/users/${person.id}/reset-two-factor`)).status).toBe(409);
  expect((await admin.post(`/api/users/${person.id}/reset-two-factor`)).body.twoFactorEnabled).toBe(
    false,
  );
  expect((await person.client.get('/api/auth/me')).status).toBe(401);
  expect((await tryPassword(url, person.email, PASSWORD)).body.user.id).toBe(person.id);
  await product.mail.waitForMail(person.email, /sıfırlandı/);
});
