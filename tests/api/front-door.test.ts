import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { readMetrics } from '../harness/metrics';
import { rawGet } from '../harness/raw-get';
import { samplePdf } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { IN_ENGLISH } from './support/people';

const product = await sharedProduct();
const visitor = createClient(product.url);
const admin = await signIn(product.url, product.admin);
const raw = (path, headers = {}) => rawGet(product.url, { path, headers });

test('health and readiness answer', async () => {
  expect((await visitor.get('/healthz')).status).toBe(200);
  expect((await visitor.get('/readyz')).status).toBe(200);
});

test('without METRICS_TOKEN there are no metrics', async () => {
  await expect(readMetrics(product.url)).rejects.toThrow('got 404');
});

test('files come precompressed, in the smallest encoding that the client takes', async () => {
  const plain = await raw('/login');
  const brotli = await raw('/login', { 'Accept-Encoding': 'gzip, deflate, br' });
  const gzip = await raw('/login', { 'Accept-Encoding': 'br;q=0, gzip;q=0.5' });
  expect([plain, brotli, gzip].map(({ headers }) => headers['content-encoding'])).toEqual([
    undefined,
    'br',
    'gzip',
  ]);
  expect(brotliDecompressSync(brotli.bytes).equals(plain.bytes)).toBe(true);
  expect(gunzipSync(gzip.bytes).equals(plain.bytes)).toBe(true);
  expect(brotli.headers.vary).toBe('Accept-Encoding');
  expect((await visitor.get('/')).headers.get('content-encoding')).toMatch(/br|gzip/);
});

test('pages are revalidated by ETag, and hashed assets are immutable', async () => {
  const page = await raw('/login');
  expect(page.headers['cache-control']).toBe('no-cache');
  expect((await raw('/login', { 'If-None-Match': page.headers.etag })).status).toBe(304);
  expect((await raw('/login', { 'If-None-Match': '"other"' })).status).toBe(200);

  for (const [path, pattern] of [
    ['/', /\/_astro\/[\w.-]+/],
    ['/login', /\/_app\/[\w./-]+/],
  ]) {
    const asset = await visitor.get(pattern.exec((await visitor.get(path)).body)[0]);
    expect([asset.status, asset.headers.get('cache-control')]).toEqual([
      200,
      'public, max-age=31536000, immutable',
    ]);
  }
});

test.each(['/', '/en', '/portal', '/admin/customers'])(
  '%s has a policy that lets no stray script run',
  async (path) => {
    const { status, headers } = await visitor.get(path);
    expect(status).toBe(200);
    expect(headers.get('content-security-policy')).toMatch(
      /script-src 'self'( 'sha256-[\w+/=]+')*;.*object-src 'none'.*frame-ancestors 'self'/,
    );
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  },
);

test('an unknown page is a 404 page in its language; a missing file or route is a plain 404', async () => {
  for (const [path, language] of [
    ['/no-such', 'tr'],
    ['/en/no/such', 'en'],
    ['/en/404', 'en'],
  ]) {
    expect(await visitor.get(path)).toMatchObject({
      status: 404,
      body: expect.stringContaining(`<html lang="${language}"`),
    });
  }
  for (const path of [
    '/no-such.png',
    '/_astro/no-such.js',
    '/_app/no-such.js',
    '/uploads/no-such.png',
    '/manifest.json',
    '/503.html',
  ]) {
    expect(await visitor.get(path)).toMatchObject({ status: 404, body: 'Not Found\n' });
  }
  expect(await visitor.get('/api/no-such', IN_ENGLISH)).toMatchObject({
    status: 404,
    body: { error: { code: 'not_found', message: 'Not found' } },
  });
});

test('a trailing slash is redirected, and only ever to a page of ours', async () => {
  expect(await raw('/services/?a=1')).toMatchObject({
    status: 301,
    headers: { location: '/services?a=1' },
  });
  expect((await raw('//elsewhere.example/')).status).toBe(404);
});

test.each([
  '/uploads/../../secret',
  '/uploads/..%2f..%2fsecret',
  '/uploads/%2e%2e/%2e%2e/mihenk.sqlite',
  '/_app/../manifest.json',
  '/../stamp.json',
  '/uploads/a%00.png',
  '/uploads/',
])('%s leads nowhere', async (path) => {
  expect((await raw(path)).status).toBe(404);
});

test('a broken address or a write to a page is refused', async () => {
  expect((await raw('/%E0%A4%A')).status).toBe(400);
  expect((await visitor.post('/services')).status).toBe(405);
});

test('a write from another origin is refused; localhost and 127.0.0.1 are one', async () => {
  const write = async (Origin) =>
    (await admin.post('/api/outbox/no-such/retry', {}, { headers: { Origin } })).status;
  for (const foreign of [
    'https://elsewhere.example',
    'null',
    'http://127.0.0.1:1',
    `${product.url}.elsewhere.example`,
  ])
    expect(await write(foreign)).toBe(403);
  for (const own of [product.url, product.url.replace('127.0.0.1', 'localhost')])
    expect(await write(own)).toBe(404);
});

test.each([
  ['cut-off JSON', '{"name":', 400, 'malformed_body'],
  ['a list', '[]', 400, 'malformed_body'],
  ['bytes that are not UTF-8', Buffer.from('{"name":"\xc7elik"}', 'latin1'), 400, 'malformed_body'],
  ['deep nesting', `{"name":${'['.repeat(5000)}${']'.repeat(5000)}}`, 400, 'malformed_body'],
  ['a NUL', '{"name":"a\\u0000b"}', 400, 'invalid_character'],
  ['a wrong type', '{"name":7}', 400, 'invalid'],
  ['a long text', JSON.stringify({ name: 'a'.repeat(201) }), 400, 'too_long'],
  ['a huge body', JSON.stringify({ name: 'a'.repeat(3_000_000) }), 413, 'body_too_large'],
])('%s gets a clear error', async (_, body, status, code) => {
  expect(await admin.post('/api/organizations', body)).toMatchObject({
    status,
    body: { error: { code } },
  });
});

test('lists refuse a page size past 100, and ids with a NUL are simply unknown', async () => {
  expect((await admin.get('/api/organizations?pageSize=101')).body.error.fields).toEqual({
    pageSize: 'En fazla 100 olmalıdır',
  });
  expect((await admin.get('/api/organizations/a%00b')).status).toBe(404);
});

test.each(['/graphql', '/graphql?any=1'])('%s takes no large body and no file', async (path) => {
  const query = '{ settings { siteName } }';
  expect((await visitor.post(path, { query })).body.data.settings.siteName).toMatch(/\S/);
  expect((await visitor.post(path, { query, padding: 'x'.repeat(100_000) })).status).toBe(413);
  const form = multipart({ query, files: { name: 'a.pdf', bytes: samplePdf() } });
  expect(
    (await visitor.post(path, form, { headers: { 'Apollo-Require-Preflight': 'true' } })).status,
  ).toBe(400);
});

/** Sends the pieces over one connection, which the last of them must close. Gives the statuses. */
async function statusesOver(...pieces) {
  const port = Number(new URL(product.url).port);
  const socket = connect({ port, host: '127.0.0.1', noDelay: true, allowHalfOpen: true });
  const answered = buffer(socket);
  for (const piece of pieces) await setTimeout(30, socket.write(piece));
  return [...(await answered).toString().matchAll(/HTTP\/1\.1 (\d{3}) /g)].map(([, status]) =>
    Number(status),
  );
}

test('static and other requests share a connection, in order, however their bytes are cut', async () => {
  const get = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: a\r\n${more}\r\n`;
  const last = get('/no-such.png', 'Connection: close\r\n');
  expect(
    await statusesOver(get('/login'), get('/about'), get('/api/auth/me'), get('/login'), last),
  ).toEqual([200, 200, 401, 200, 404]);
  expect(await statusesOver(get('/login'), get('/login') + get('/api/auth/me') + last)).toEqual([
    200, 200, 401, 404,
  ]);
  expect(await statusesOver(get('/login'), last.slice(0, 9), last.slice(9))).toEqual([200, 404]);
  // A body that looks like a request is still a body.
  const inner = get('/api/auth/me');
  expect(
    await statusesOver(get('/login', `Content-Length: ${inner.length}\r\n`), inner, last),
  ).toEqual([200, 404]);
});

test('an address past the limit is refused with its reason, even while more is being sent', async () => {
  const { status, body } = await visitor.post(
    `/api/quotes?q=${'x'.repeat(40_000)}`,
    'x'.repeat(2_000_000),
  );
  expect([status, body.error.code]).toEqual([431, 'head_too_large']);
  expect(body.error.message).toMatch(/çok uzun.* 16 KB.*too long.* 16 KB/);
  expect(await statusesOver(`GET /${'x'.repeat(40_000)}`, 'x', ' HTTP/1.1\r\n\r\n')).toEqual([431]);
  expect(await statusesOver('GET /login HTTP/1.1\r\nNo colon\r\n\r\n')).toEqual([400]);
});

test('a static file is the same whether or not its connection has asked for other things', async () => {
  const ask = async (Connection, more) => {
    const { status, headers, bytes } = await rawGet(product.url, {
      path: '/login',
      agent: false,
      headers: { Connection, 'Accept-Encoding': 'br', ...more },
    });
    return {
      status,
      bytes,
      headers: { ...headers, date: typeof headers.date, connection: undefined },
    };
  };
  const fast = await ask('keep-alive');
  expect(fast).toEqual(await ask('close'));
  const known = { 'If-None-Match': fast.headers.etag };
  expect(await ask('keep-alive', known)).toEqual({ ...(await ask('close', known)), status: 304 });
});

test('the OpenAPI document describes a route from its contract', async () => {
  const { openapi, paths } = await bodyOf(visitor.get('/api/openapi.json'));
  expect(openapi).toBe('3.1.0');
  const { schema } = paths['/auth/register'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['fullName', 'email', 'password', 'passwordConfirmation']);
  expect(paths['/documents/{id}/release'].post).toMatchObject({
    description: 'Roles: admin, manager.',
    parameters: [{ name: 'id', in: 'path' }],
  });
});
