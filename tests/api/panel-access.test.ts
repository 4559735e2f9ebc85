import { expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { withDatabase } from './support/database';
import { addCustomer, addStaff, PASSWORD } from './support/people';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);
const visitor = createClient(url);
const AS_BROWSER = { headers: { Accept: 'text/html' } };

test('an admin or editor lands in the panel as a user with no password, who is no Super Admin', async () => {
  const editor = await addStaff(admin, 'editor');
  for (const [client, code] of [
    [admin, 'mihenk-admin'],
    [editor.client, 'mihenk-editor'],
  ]) {
    expect((await client.get('/cms/admin', AS_BROWSER)).body).toContain('id="strapi"');
    const { data } = await bodyOf(client.get('/cms/admin/users/me'));
    expect(data.roles.map((role) => role.code)).toEqual([code]);
    expect(
      await withDatabase(product, (db) =>
        db('admin_users').where({ id: data.id }).pluck('password'),
      ),
    ).toEqual([null]);
  }
  expect(await withDatabase(product, (db) => db('strapi_api_tokens'))).toEqual([]);
});

test('others are sent to our sign-in, or refused', async () => {
  expect(
    (await visitor.get('/cms/admin/content-manager', AS_BROWSER)).headers.get('location'),
  ).toBe('/login?next=%2Fcms%2Fadmin%2Fcontent-manager');
  expect((await visitor.get('/cms/admin/auth/login', AS_BROWSER)).headers.get('location')).toBe(
    '/cms/admin',
  );
  expect((await visitor.get('/cms/admin/init')).status).toBe(401);
  for (const { client } of [await addStaff(admin, 'manager'), await addCustomer(admin)]) {
    expect((await client.get('/cms/admin', AS_BROWSER)).headers.get('location')).toBe('/admin');
    expect((await client.get('/cms/content-manager/init')).status).toBe(403);
    expect((await client.post('/cms/admin/access-token')).status).toBe(403);
  }
});

test.each([
  ['sign-out', ({ client }) => client.post('/api/auth/logout'), 401],
  ['the panel’s own sign-out', ({ client }) => client.post('/cms/admin/logout'), 401],
  ['deactivation', ({ id }) => admin.patch(`/api/users/${id}`, { isActive: false }), 401],
  [
    'a new password',
    ({ id }) => admin.patch(`/api/users/${id}`, { password: 'Another-pass-2' }),
    401,
  ],
  ['deletion', ({ id }) => admin.delete(`/api/users/${id}`), 401],
  ['a role change', ({ id }) => admin.patch(`/api/users/${id}`, { role: 'manager' }), 403],
])('%s ends access at once, whatever tokens the browser holds', async (_, end, status) => {
  const editor = await addStaff(admin, 'editor');
  await editor.client.get('/cms/admin', AS_BROWSER);
  const { cookies } = editor.client;
  const headers = {
    cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
    authorization: `Bearer ${cookies.get('jwtToken')}`,
  };
  const ask = async () =>
    (await createClient(url).get('/cms/content-manager/init', { headers })).status;

  expect(await ask()).toBe(200);
  await bodyOf(end(editor));
  expect(await ask()).toBe(status);
});

test('a demoted admin loses the admin’s part of the panel, even with the old token', async () => {
  const person = await addStaff(admin, 'admin');
  const { data } = await bodyOf(person.client.post('/cms/admin/access-token'));
  const options = { headers: { authorization: `Bearer ${data.token}` } };
  const read = async () =>
    (
      await person.client.get(
        '/cms/content-manager/single-types/api::content.site-setting',
        options,
      )
    ).status;
  expect(await read()).toBe(200);
  await bodyOf(admin.patch(`/api/users/${person.id}`, { role: 'editor' }));
  expect(await read()).toBe(403);
});

const STOCK_DOORS = [
  'POST /api/auth/local',
  'POST /api/auth/local/register',
  'POST /api/auth/change-password',
  'GET /api/users-permissions/roles',
  'GET /api/connect/github',
  'GET /api/upload/files',
  'POST /api/upload',
  'PUT /api/users/1',
  'POST /admin/login',
  'POST /admin/register-admin',
  'POST /admin/register',
  'POST /admin/forgot-password',
  'POST /admin/reset-password',
  'GET /admin/users',
  'POST /admin/users',
  'GET /admin/roles',
  'POST /admin/api-tokens',
  'POST /admin/admin-tokens',
  'POST /admin/transfer/tokens',
  'GET /admin/webhooks',
  'POST /admin/webhooks',
  'GET /users-permissions/roles',
  'GET /content-manager/collection-types/plugin::users-permissions.user',
  'GET /content-manager/collection-types/admin::user',
  'POST /content-type-builder/update-schema',
  'POST /upload/actions/upload-from-urls',
  'POST /i18n/locales',
  'POST /email/test',
];

const SPELLINGS = [
  (door) => door,
  (door) => `${door}/`,
  (door) => door.toUpperCase(),
  (door) => door.replace(/[a-z](?=[^/]*$)/, (letter) => `%${letter.charCodeAt(0).toString(16)}`),
  (door) => door.replace(/\/(?=[^/]*$)/, '//'),
  (door) => door.replace(/\/(?=[^/]*$)/, '%2F'),
];

test.each(STOCK_DOORS)('%s is closed, under /cms too, however it is spelled', async (door) => {
  const [method, stockPath] = door.split(' ');
  const body = { identifier: product.admin.email, ...product.admin, firstname: 'Sample' };
  const paths = SPELLINGS.flatMap((spell) => [
    `/cms${spell(stockPath)}`,
    ...(stockPath.startsWith('/api') ? [spell(stockPath)] : []),
  ]);
  for (const client of [visitor, admin]) {
    for (const spelled of paths) {
      const { status } = await (method === 'GET'
        ? client.get(spelled)
        : client[method.toLowerCase()](spelled, body));
      expect([404, 405], spelled).toContain(status);
    }
  }
});

test('GraphQL has no sign-in, no users and no mutation', async () => {
  const { email, password } = product.admin;
  for (const query of [
    `mutation { login(input: { identifier: "${email}", password: "${password}" }) { jwt } }`,
    '{ usersPermissionsUsers { email } }',
    '{ me { email } }',
    '{ uploadFiles { url } }',
  ]) {
    const { body } = await admin.post('/graphql', { query });
    expect(body.errors, query).toHaveLength(1);
    expect(body.data ?? null).toBeNull();
  }
});

test('the panel’s profile cannot give the mirrored user a password or another address', async () => {
  const { client, email } = await addStaff(admin, 'editor');
  expect(
    (await client.put('/cms/admin/users/me', { password: PASSWORD, currentPassword: PASSWORD }))
      .status,
  ).toBe(409);
  const { data } = await bodyOf(
    client.put('/cms/admin/users/me', { email: 'other@example.com', preferedLanguage: 'tr' }),
  );
  expect(data).toMatchObject({ email, preferedLanguage: 'tr' });
});

test('a write to the panel from another site is refused', async () => {
  expect(
    (
      await admin.put(
        '/cms/admin/users/me',
        {},
        { headers: { Origin: 'https://elsewhere.example' } },
      )
    ).status,
  ).toBe(403);
});

test('the media library checks types by content, and sandboxes an SVG', async () => {
  const upload = (name, bytes, type, field = 'files') =>
    admin.post('/cms/upload', multipart({ [field]: { name, bytes, type } }));
  const page = `<!doctype html><script>alert("${unique('run')}")</script>`;
  expect((await upload('page.html', page, 'text/html')).status).toBe(400);
  expect((await upload('page.png', page, 'image/png')).status).toBe(400);
  expect((await upload('page.png', page, 'image/png', 'other')).status).toBe(400);

  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>';
  const [file] = await bodyOf(upload('logo.svg', svg, 'image/svg+xml'));
  const { headers } = await visitor.get(file.url);
  expect(headers.get('content-type')).toBe('image/svg+xml');
  expect(headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});
