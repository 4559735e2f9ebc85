import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { unique, uniqueEmail } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { minutesAgo, withDatabase } from './support/database';
import {
  addCustomer,
  addPendingCustomer,
  addStaff,
  IN_ENGLISH,
  PASSWORD,
  registration,
  statusesOf,
  tokenOf,
  tryPassword,
} from './support/people';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);
const register = (form, options) => createClient(url).post('/api/auth/register', form, options);

test.each([
  [{ fullName: ' ' }, 'Lütfen tüm zorunlu alanları doldurun', 'Please fill in all required fields'],
  [
    { email: undefined, password: '1' },
    'Lütfen tüm zorunlu alanları doldurun',
    'Please fill in all required fields',
  ],
  [{ email: 'ayse@example' }, 'Geçerli bir e-posta adresi girin', 'Enter a valid e-mail address'],
  [
    { password: '12345', passwordConfirmation: '12345' },
    'Şifre en az 6 karakter olmalıdır',
    'The password must be at least 6 characters',
  ],
  [{ passwordConfirmation: 'another' }, 'Şifreler eşleşmiyor', 'The passwords do not match'],
  [{ phone: 'yok' }, 'Geçerli bir telefon numarası girin', 'Enter a valid phone number'],
])('registration refuses %j in both languages', async (fields, tr, en) => {
  const form = registration(fields);
  expect(await register(form)).toMatchObject({ status: 400, body: { error: { message: tr } } });
  expect(await register(form, IN_ENGLISH)).toMatchObject({
    status: 400,
    body: { error: { message: en } },
  });
});

test('20 parallel registrations of one address, in any spelling, give one account', async () => {
  const email = uniqueEmail('info');
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      register(registration({ email: index % 2 ? ` ${email.toUpperCase()} ` : email })),
    ),
  );
  expect(statusesOf(answers)).toEqual([201, ...Array(19).fill(409)]);
  expect(answers.find(({ status }) => status === 409).body.error.fields).toEqual({
    email: 'Bu e-posta adresi zaten kullanılıyor',
  });
  expect((await admin.get(`/api/customers?q=${email}`)).body.items).toMatchObject([{ email }]);
});

test('a registration cannot choose its own rights, and its company name opens nothing', async () => {
  const insider = await addCustomer(admin, { companyName: unique('Örnek Çelik') });
  const { organizationId, organizationName } = insider;
  const stranger = await addPendingCustomer(url, {
    role: 'admin',
    isApproved: true,
    isActive: true,
    isLead: true,
    organizationId,
    companyName: organizationName,
  });
  expect(stranger).toMatchObject({
    role: 'customer',
    isApproved: false,
    isActive: false,
    isLead: false,
    organizationId: null,
  });

  const approved = await bodyOf(admin.post(`/api/customers/${stranger.id}/approve`));
  expect(approved.organizationName).toBe(organizationName);
  expect(approved.organizationId).not.toBe(organizationId);
});

test('"not yet approved" is told only to someone who knows the password', async () => {
  const { email } = await addPendingCustomer(url);
  const wrong = await tryPassword(url, email, 'wrong-password');
  const unknown = await tryPassword(url, uniqueEmail(), 'wrong-password');
  expect(wrong).toMatchObject({
    status: 401,
    body: { error: { message: 'Geçersiz email veya şifre' } },
  });
  expect(unknown).toMatchObject({ status: 401, body: wrong.body });

  const right = await tryPassword(url, email, PASSWORD);
  expect(right.status).toBe(403);
  expect(right.body.error.message).toBe(
    'Hesabınız henüz admin tarafından onaylanmamış. Lütfen bekleyin.',
  );
  expect(right.headers.getSetCookie()).toEqual([]);
});

test('the registration mail confirms the address once, in the registrant’s language', async () => {
  const { id, email } = await addPendingCustomer(url, {
    language: 'en',
    fullName: 'Visit spam.example now',
  });
  const mail = await product.mail.waitForMail(email, /We have your registration/);
  expect(mail.html).toContain('<html lang="en">');
  expect(mail.text + mail.html).not.toContain('spam.example');

  const confirm = () =>
    createClient(url).post('/api/auth/confirm-email', { token: tokenOf(mail.links[0]) });
  expect((await confirm()).status).toBe(204);
  expect((await confirm()).status).toBe(400);
  expect((await admin.get(`/api/customers/${id}`)).body).toMatchObject({
    emailConfirmed: true,
    isApproved: false,
  });
});

test('a password is the same whether its accents arrive composed or not, and is stored as Argon2id', async () => {
  const password = 'şifrem çok gizli';
  const { email } = await addCustomer(admin, { password, passwordConfirmation: password });
  expect((await tryPassword(url, email, password.normalize('NFD'))).status).toBe(200);
  expect((await tryPassword(url, email, `${password} `)).status).toBe(401);
  const user = await withDatabase(product, (db) => db('up_users').where({ email }).first());
  expect(user.password).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
});

test('the session cookie is closed to scripts, new at each sign-in, and not stored as it is', async () => {
  const { id, email, client } = await addStaff(admin, 'editor');
  const first = client.cookies.get('mihenk_session');
  const again = await client.post('/api/auth/login', { email, password: PASSWORD });
  expect(again.headers.getSetCookie()[0]).toMatch(
    /^mihenk_session=[\w-]{43}; Path=\/; Max-Age=43200; HttpOnly; SameSite=Lax$/,
  );
  expect(JSON.stringify(again.body)).not.toMatch(/argon|password/i);

  const old = await createClient(url).get('/api/auth/me', {
    headers: { cookie: `mihenk_session=${first}` },
  });
  expect(old.status).toBe(401);
  const stored = await withDatabase(product, (db) => db('sessions').where({ account_id: id }));
  expect(stored).toHaveLength(1);
  expect(JSON.stringify(stored)).not.toContain(client.cookies.get('mihenk_session'));
});

test('sign-out ends the session on the server', async () => {
  const { client } = await addCustomer(admin);
  const cookie = `mihenk_session=${client.cookies.get('mihenk_session')}`;
  expect((await client.post('/api/auth/logout')).status).toBe(204);
  expect((await client.get('/api/auth/me', { headers: { cookie } })).status).toBe(401);
});

test('a session ends when idle, and use does not stretch it past its limit', async () => {
  const { id, client } = await addStaff(admin, 'manager');
  const age = (times) =>
    withDatabase(product, (db) => db('sessions').where({ account_id: id }).update(times));
  const session = () =>
    withDatabase(product, (db) => db('sessions').where({ account_id: id }).first());

  await age({ created_at: minutesAgo(11 * 60), last_seen_at: minutesAgo(5) });
  expect((await client.get('/api/auth/me')).status).toBe(200);
  const { created_at, expires_at } = await session();
  expect((Date.parse(expires_at) - Date.parse(created_at)) / 3_600_000).toBeCloseTo(12, 1);

  await age({ expires_at: minutesAgo(1) });
  expect((await client.get('/api/auth/me')).status).toBe(401);
});

test('people see and end their own sessions, and nobody else’s', async () => {
  const person = await addCustomer(admin);
  const phone = await signIn(url, person);
  const tablet = await signIn(url, person);
  const { items } = await bodyOf(phone.get('/api/profile/sessions'));
  expect(items.map(({ isCurrent }) => isCurrent)).toEqual([false, true, false]);

  expect((await admin.delete(`/api/profile/sessions/${items[0].id}`)).status).toBe(404);
  expect((await phone.delete(`/api/profile/sessions/${items[0].id}`)).status).toBe(204);
  expect((await tablet.get('/api/auth/me')).status).toBe(401);
  await phone.delete('/api/profile/sessions');
  expect((await person.client.get('/api/auth/me')).status).toBe(401);
  expect((await phone.get('/api/auth/me')).status).toBe(200);
});

test('the profile changes name, phone and language, and nothing else', async () => {
  const { client, email } = await addCustomer(admin);
  const changed = await bodyOf(
    client.patch('/api/profile', {
      fullName: 'Işıl Örnek',
      phone: '0532 123 45 67',
      language: 'en',
      role: 'admin',
      isLead: true,
      email: uniqueEmail(),
    }),
  );
  expect(changed).toMatchObject({
    fullName: 'Işıl Örnek',
    phone: '+905321234567',
    language: 'en',
    role: 'customer',
    isLead: false,
    email,
  });
});

test('the log is JSON lines with a request id, and holds no password, cookie or link token', async () => {
  const password = unique('Secret-9');
  const { client, email } = await addCustomer(admin, { password, passwordConfirmation: password });
  const token = tokenOf((await product.mail.waitForMail(email, /confirm-email/)).links[0]);
  const { headers } = await client.post(`/api/auth/confirm-email?token=${token}`, { token });
  const requestId = headers.get('x-request-id');
  await expect.poll(product.output).toContain(requestId);

  const output = await product.output();
  const line = output.split('\n').find((candidate) => candidate.includes(requestId));
  expect(JSON.parse(line)).toMatchObject({
    level: 'info',
    method: 'POST',
    path: '/api/auth/confirm-email',
    status: 204,
  });
  for (const secret of [
    password,
    token,
    client.cookies.get('mihenk_session'),
    product.admin.password,
  ])
    expect(output).not.toContain(secret);
});
