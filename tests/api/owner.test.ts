import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { NO_FIRST_ADMIN, startProduct } from '../harness/product';
import { uniqueEmail } from '../harness/samples';
import {
  addCustomer,
  addStaff,
  enrol,
  newPassword,
  PASSWORD,
  statusesOf,
  tokenOf,
  tryPassword,
} from './support/people';

// An installation with no SMTP, whose admins these tests know in full. Each leaves the owner as its only admin.
const product = await startProduct({ env: NO_FIRST_ADMIN });
afterAll(() => product.stop());
const { url } = product;

const owner = { email: uniqueEmail('owner'), password: PASSWORD };
const setUp = (token, fields) =>
  createClient(url).post('/api/auth/setup', {
    token,
    fullName: 'Sample Owner',
    ...owner,
    passwordConfirmation: PASSWORD,
    ...fields,
  });
const token = tokenOf(product.setupLink());
const beforeSetup = {
  session: await createClient(url).get('/api/auth/session'),
  panel: await createClient(url).post('/cms/admin/register-admin', {
    ...owner,
    firstname: 'Early',
  }),
  guessed: await setUp('guessed'),
  weak: await setUp(token, { password: 'short', passwordConfirmation: 'short' }),
};
const setups = await Promise.all([1, 2, 3].map(() => setUp(token)));
const ownerId = setups.find(({ status }) => status === 201).body.user.id;

test('only the printed link creates the first admin, and only once', async () => {
  expect(beforeSetup.session.body).toEqual({ user: null, setupNeeded: true });
  expect([
    beforeSetup.panel.status,
    beforeSetup.guessed.body.error.code,
    beforeSetup.weak.body.error.code,
  ]).toEqual([404, 'link_invalid', 'password_rules']);
  expect(statusesOf(setups)).toEqual([201, 409, 409]);
  expect((await setUp(token, { email: uniqueEmail() })).status).toBe(409);
  expect((await createClient(url).get('/api/auth/session')).body.setupNeeded).toBe(false);
});

test('staff are created as editors under the password rules, and a blank password stays', async () => {
  const admin = await signIn(url, owner);
  const form = { email: uniqueEmail(), fullName: 'Sample Editor' };
  expect(
    (await admin.post('/api/users', { ...form, password: 'ALLCAPITALS' })).body.error.fields
      .password,
  ).toBe('Şifre gereksinimleri: En az bir küçük harf içermelidir, En az bir rakam içermelidir');
  const { id, role } = await bodyOf(admin.post('/api/users', { ...form, password: PASSWORD }));
  expect(role).toBe('editor');
  expect((await admin.post('/api/users', { ...form, password: PASSWORD })).status).toBe(409);

  await bodyOf(admin.patch(`/api/users/${id}`, { fullName: 'Renamed', password: '' }));
  const session = await signIn(url, { ...form, password: PASSWORD });
  await bodyOf(admin.patch(`/api/users/${id}`, { password: 'Another-pass-2' }));
  expect((await session.get('/api/auth/me')).status).toBe(401);
  expect((await tryPassword(url, form.email, 'Another-pass-2')).body.user.fullName).toBe('Renamed');
});

test('the last active admin cannot be removed, demoted or deactivated', async () => {
  const admin = await signIn(url, owner);
  const path = `/api/users/${ownerId}`;
  const answers = [
    await admin.delete(path),
    await admin.patch(path, { role: 'manager' }),
    await admin.patch(path, { isActive: false }),
  ];
  expect(answers.map(({ body }) => body.error.code)).toEqual(Array(3).fill('last_admin'));
  expect((await admin.get('/api/auth/me')).body.user).toMatchObject({
    role: 'admin',
    isActive: true,
  });
});

test.each([{ role: 'editor' }, { isActive: false }])(
  'two admins who each apply %j at once leave one',
  async (change) => {
    const first = await signIn(url, owner);
    const second = await addStaff(first, 'admin');
    const answers = await Promise.all([
      first.patch(`/api/users/${ownerId}`, change),
      second.client.patch(`/api/users/${second.id}`, change),
    ]);
    expect(statusesOf(answers)).toEqual([200, 409]);

    const survivor = answers[0].status === 409 ? first : second.client;
    await bodyOf(survivor.patch(`/api/users/${ownerId}`, { role: 'admin', isActive: true }));
    await bodyOf((await signIn(url, owner)).delete(`/api/users/${second.id}`));
  },
);

test('with no SMTP, mail waits, and staff copy links only for the accounts that they manage', async () => {
  const admin = await signIn(url, owner);
  const manager = await addStaff(admin, 'manager');
  const customer = await addCustomer(admin);
  const link = await bodyOf(manager.client.post(`/api/customers/${customer.id}/access-link`));
  await bodyOf(
    createClient(url).post('/api/auth/reset-password', newPassword(link.url, 'handed-over')),
  );
  expect((await tryPassword(url, customer.email, 'handed-over')).body.user.emailConfirmed).toBe(
    false,
  );

  expect((await manager.client.post(`/api/users/${ownerId}/access-link`)).status).toBe(403);
  expect((await manager.client.post(`/api/customers/${ownerId}/access-link`)).status).toBe(404);
  expect((await admin.post(`/api/users/${manager.id}/access-link`)).body.url).toContain(
    `${url}/reset-password?token=`,
  );
  expect((await createClient(url).post('/api/auth/forgot-password', owner)).body).toEqual({
    mailConfigured: false,
  });

  const status = await bodyOf(admin.get('/api/outbox/status'));
  expect(status.mailConfigured).toBe(false);
  expect(status.waiting).toBeGreaterThan(0);
  expect(status.waiting).toBe((await admin.get('/api/outbox')).body.total);
});

test('the settings toggle holds staff, and not customers, to a second factor', async () => {
  const admin = await signIn(url, owner);
  const editor = await addStaff(admin, 'editor');
  const customer = await addCustomer(admin);
  await enrol(admin);
  await bodyOf(admin.patch('/api/settings', { features: { twoFactorAuth: true } }));
  try {
    expect((await editor.client.get('/api/auth/me')).body.user.twoFactorCompulsory).toBe(true);
    for (const path of ['/api/site-build', '/cms/content-manager/init'])
      expect((await editor.client.get(path)).body.error.code).toBe('two_factor_enrolment');
    expect((await customer.client.get('/api/documents')).status).toBe(200);
    await enrol(editor.client);
    expect((await editor.client.get('/api/site-build')).status).toBe(200);
    expect((await editor.client.post('/api/auth/2fa/disable')).body.error.code).toBe(
      'two_factor_compulsory',
    );
  } finally {
    await bodyOf(admin.patch('/api/settings', { features: { twoFactorAuth: false } }));
    await bodyOf(admin.post('/api/auth/2fa/disable'));
  }
});
