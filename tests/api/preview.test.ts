import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addImage, addRecord, auditOf, historyOf, panelOf, pathOf } from './support/content';
import { addCustomer, addStaff } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { client: editor } = await addStaff(admin, 'editor');
const visitor = createClient(product.url);

const IN_A_BROWSER = { headers: { Accept: 'text/html' } };
const preview = async (draft) => (await bodyOf(editor.post('/api/previews', draft))).urls;
const headingOf = async (url) => /<h1[^]*?<\/h1>/.exec(await bodyOf(editor.get(url)))[0];

test.each(['hero', 'service', 'page', 'news'])(
  'a %s that was never saved shows in both languages, and leaves no trace',
  async (type) => {
    const [title, titleEn] = [unique('Başlık'), unique('Title')];
    const content = '<p>Metin<script>stolen()</script></p>';
    const urls = await preview({ values: { type, title, titleEn, content, order: 999 } });
    expect(await headingOf(urls.tr)).toContain(title);
    expect(await headingOf(urls.en)).toContain(titleEn);
    const html = await bodyOf(editor.get(urls.tr));
    expect(html).toContain(`href="${urls.en}"`);
    expect(html).not.toContain('stolen');
    for (const list of ['content/items', 'history']) {
      expect((await bodyOf(editor.get(`/api/${list}?q=${title}`))).total).toBe(0);
    }
  },
);

test('unsaved values lie over an item, here one that feeds a fixed route', async () => {
  const [about] = (await bodyOf(editor.get(`${pathOf('items')}?slug=about&type=page`))).items;
  const title = unique('Biz');
  expect(await headingOf((await preview({ id: about.id, values: { title } })).tr)).toContain(title);
  expect(await bodyOf(editor.get(pathOf('items', about.id)))).toEqual(about);
  expect(await historyOf(editor, about.id)).toHaveLength(1);
  expect(await auditOf(admin, about.id)).toEqual([]);
});

test('a published item’s newer draft shows whole, to staff alone, and never on the site', async () => {
  const item = await addRecord(editor, 'items', { status: 'published' });
  const [title, image] = [unique('Taslak'), await addImage(editor)];
  await bodyOf(panelOf(editor).save(item.id, 'tr', { title, image: image.id }));

  const opener = `/preview/items/${item.id}?language=en`;
  const url = (await editor.get(opener)).headers.get('location');
  const { body: html, headers } = await editor.get(url);
  expect(html).toMatch(/<html lang="en"/);
  expect(html).toContain(title);
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.get('x-robots-tag')).toContain('noindex');
  expect(headers.get('content-security-policy')).toContain("script-src 'self' 'sha256-");
  const assets = new Set(html.match(/(?<=["\s])\/(?:_astro|preview)\/[\w./-]+\.\w+/g));
  const picture = [...assets].find((asset) => /^\/preview\/.*\.webp$/.test(asset));
  for (const asset of assets)
    expect([asset, (await editor.get(asset)).status]).toEqual([asset, 200]);

  const statuses = async (client) => {
    const answers = [];
    for (const address of [url, picture, opener]) answers.push((await client.get(address)).status);
    return answers;
  };
  expect(await statuses(visitor)).toEqual([401, 401, 401]);
  expect(await statuses((await addCustomer(admin)).client)).toEqual([403, 403, 403]);
  expect(await statuses((await addStaff(admin, 'manager')).client)).toEqual([200, 200, 403]);
  expect((await visitor.get(url, IN_A_BROWSER)).headers.get('location')).toMatch(/^\/login\?next=/);

  const marker = await addRecord(editor, 'items', { status: 'published' });
  await expect.poll(async () => (await visitor.get('/services')).body).toContain(marker.title);
  const live = await bodyOf(visitor.get(`/services/${item.slug}`));
  expect(live).toContain(item.title);
  expect(live).not.toMatch(new RegExp(`${title}|/preview/|Önizleme ·`));
  expect((await visitor.get(`/_astro/${picture.split('/').at(-1)}`)).status).toBe(404);
});

test('what a save would refuse, a preview refuses too', async () => {
  const ask = async (draft) => (await editor.post('/api/previews', draft)).body.error;
  expect((await ask({ values: { type: 'page', title: 'x' } })).fields).toHaveProperty('content');
  const reserved = { type: 'page', title: 'x', content: 'x', slug: 'admin' };
  expect((await ask({ values: reserved })).code).toBe('slug_reserved');
  expect((await ask({ id: 'no-such' })).code).toBe('not_found');
});

test('a preview that is gone says so in a sentence', async () => {
  const { status, body } = await editor.get('/preview/no-such/tr', IN_A_BROWSER);
  expect([status, body]).toEqual([404, expect.stringContaining('süresi dolmuş')]);
});
