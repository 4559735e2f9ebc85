import { getIntrospectionQuery } from 'graphql';
import { expect, test } from 'vitest';
import { LIST_KEYS } from '@mihenk/shared/content/lists';
import { bodyOf, createClient, signIn } from '../harness/client';
import { sharedProduct } from '../harness/shared-product';
import { addRecord, askGraphql } from './support/content';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const ask = (query) => askGraphql(product.url, query);

function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index)).join(' ');
}

test('the schema has our queries, and nothing of users, uploads or mutations', async () => {
  const schema = (await bodyOf(ask(getIntrospectionQuery()))).data.__schema;
  expect([schema.mutationType, schema.subscriptionType]).toEqual([null, null]);
  const { fields } = schema.types.find(({ name }) => name === 'Query');
  // `ok` is the placeholder that Strapi's schema builder starts from. It holds no data.
  expect(fields.map(({ name }) => name).sort()).toEqual(
    [...LIST_KEYS, 'settings', 'changes', 'byId', 'ok'].sort(),
  );
  expect(JSON.stringify(schema.types)).not.toMatch(
    /UsersPermissions|UploadFile|I18N|twoFactorAuth/,
  );
});

test('a draft cannot be asked for, even by an admin', async () => {
  const { slug } = await addRecord(admin, 'items');
  const query = `{ items(slug: "${slug}") { total } }`;
  expect((await admin.post('/graphql', { query })).body).toEqual({ data: { items: { total: 0 } } });
  expect((await ask('{ items(status: "draft") { total } }')).status).toBe(400);
  for (const path of ['/api/items?status=draft', '/cms/api/items?status=draft']) {
    expect((await createClient(product.url).get(path)).status).toBe(404);
  }
});

test('filters by field', async () => {
  const { data } = await bodyOf(
    ask('{ items(type: "page", slug: "about") { items { titleEn } } }'),
  );
  expect(data.items.items).toEqual([{ titleEn: 'About Us' }]);
});

test.each([
  ['too large a page', '{ items(pageSize: 101) { total } }', /pageSize is from 1 to 100/],
  ['a page before the first', '{ items(page: 0) { total } }', /page starts at 1/],
  ['too many lists', `{ ${times(11, (n) => `a${n}: items { total }`)} }`, /at most 10 top-level/],
  [
    'lists hidden in a fragment',
    `{ ...F } fragment F on Query { ${times(11, (n) => `a${n}: items { total }`)} }`,
    /at most 10 top-level/,
  ],
  ['a repeated field', '{ items { items { a: content b: content } } }', /alias/],
  ['too long a text', `{ items { ${times(1200, () => 'total')} } }`, /1000 tokens/],
  [
    'too deep a query',
    `{ items { ${times(7, () => 'items {')} id ${times(7, () => '}')} } }`,
    /depth/,
  ],
  [
    'fragments that multiply',
    `{ settings { ...F0 } } ${times(40, (n) => `fragment F${n} on Settings { ...F${n + 1} ...F${n + 1} }`)} fragment F40 on Settings { email }`,
    /at most 500 fields/,
  ],
  ['a fragment that spreads itself', '{ ...F } fragment F on Query { ...F }', /at most 500 fields/],
  ['an unknown fragment', '{ ...F }', /Unknown fragment/],
])('refuses %s', async (_, query, reason) => {
  const { body } = await ask(query);
  const byGet = await createClient(product.url).get(`/graphql?${new URLSearchParams({ query })}`, {
    headers: { 'content-type': 'application/json' },
  });
  expect(byGet.body).toEqual(body);
  expect(body.data ?? null).toBeNull();
  expect(body.errors.map(({ message }) => message).join()).toMatch(reason);
});

test('refuses a body that is too large or is no JSON', async () => {
  expect((await ask(`{ settings { email } } #${'x'.repeat(40_000)}`)).status).toBe(413);
  const headers = { 'content-type': 'application/json' };
  expect((await createClient(product.url).post('/graphql', '{', { headers })).status).toBe(400);
});

test('opens itself to no other site, and its own page loads nothing from one', async () => {
  const visitor = createClient(product.url, { headers: { Origin: 'https://example.com' } });
  const answer = await visitor.post('/graphql', { query: '{ settings { email } }' });
  expect(answer.headers.get('access-control-allow-origin') || null).toBeNull();
  const page = await createClient(product.url).get('/graphql', {
    headers: { Accept: 'text/html' },
  });
  expect(page.status).toBe(200);
  expect(page.body).not.toMatch(/https?:/);
});
