import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { killBuilder, servedRelease } from '../harness/releases';
import { unique } from '../harness/samples';
import { publishItem } from '../harness/site';
import { waitFor } from '../harness/wait';
import { addChat, reply } from './support/chats';
import { historyOf, panelOf, restore } from './support/content';
import { withDatabase } from './support/database';
import { addCustomer, addReleased } from './support/people';
import { addRequest } from './support/requests';

const product = await startProduct();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

const siteState = () => bodyOf(admin.get('/api/site-build'));
const stateOnce = (wanted) =>
  waitFor(`the site to be ${wanted}`, async () => {
    const current = await siteState();
    return current.state === wanted && current;
  });
beforeEach(() => stateOnce('live'));

const service = await bodyOf(
  admin.post('/api/content/items', {
    type: 'service',
    title: 'Örnek hizmet',
    titleEn: 'Sample service',
    content: '<p>İlk metin</p>',
    status: 'published',
  }),
);
const page = `/services/${service.slug}`;
const edit = (fields) => bodyOf(admin.patch(`/api/content/items/${service.id}`, fields));
const text = async (address = page) => (await visitor.get(address)).body;
const webhookCalls = () =>
  product.output().match(/"path":"\/api\/site-build\/webhook","status":202/g)?.length ?? 0;

async function buildsCausedBy(change) {
  const before = (await siteState()).builds;
  await change();
  return (await stateOnce('live')).builds - before;
}

async function pagesRenderedBy(change) {
  const counts = () => [...product.output().matchAll(/"site built".*"rendered":(\d+)/g)];
  await expect.poll(async () => (await siteState()).builds - counts().length).toBe(0);
  const before = counts().length;
  await change();
  return Number((await waitFor('the build', () => counts()[before]))[1]);
}

test('a publish calls the webhook, which builds both languages, once', async () => {
  const calls = webhookCalls();
  const [title, titleEn] = [unique('Başlık'), unique('Title')];
  expect(await buildsCausedBy(() => edit({ title, titleEn }))).toBe(1);
  expect(webhookCalls()).toBeGreaterThan(calls);
  expect(await text()).toContain(title);
  expect(await text(`/en${page}`)).toContain(titleEn);
});

test('a publish renders the pages that show the change, and links the rest', async () => {
  const article = await publishItem(admin, { type: 'news', date: '2001-01-01' });
  await stateOnce('live');
  const inodeOf = async (file) => (await stat(`${servedRelease(product)}/public/${file}`)).ino;
  const before = await inodeOf('contact/index.html.br');
  const patch = (address, fields) => () => bodyOf(admin.patch(address, fields));

  // In each language the article, the list, the feed and its neighbours, if any; and the sitemap.
  const retitled = await pagesRenderedBy(
    patch(`/api/content/items/${article.id}`, { title: unique('Haber') }),
  );
  expect(retitled).toBeGreaterThanOrEqual(7);
  expect(retitled).toBeLessThanOrEqual(15);
  expect(await inodeOf('contact/index.html.br')).toBe(before);
  expect(
    await pagesRenderedBy(patch('/api/settings', { features: { maintenanceMode: true } })),
  ).toBe(0);
  expect((await siteState()).maintenance).toBe(true);
  expect(
    await pagesRenderedBy(patch('/api/settings', { features: { maintenanceMode: false } })),
  ).toBe(0);
  expect(await pagesRenderedBy(() => bodyOf(admin.post('/api/site-build')))).toBeGreaterThan(40);
  expect(await inodeOf('contact/index.html.br')).not.toBe(before);
});

test('the webhook takes no other secret', async () => {
  for (const headers of [{}, { 'X-Webhook-Secret': 'guess' }]) {
    expect((await admin.post('/api/site-build/webhook', {}, { headers })).status).toBe(401);
  }
});

test('the panel rebuilds once for a publish in English or in bulk, and not for a draft', async () => {
  const panel = panelOf(admin);
  const save = (title) => bodyOf(panel.save(service.id, 'en', { title }));
  for (const publish of [
    () => panel.publish(service.id, 'en'),
    () => panel.bulk('bulkPublish', [service.id]),
  ]) {
    const title = unique('Title');
    expect(await buildsCausedBy(() => save(title))).toBe(0);
    expect(await buildsCausedBy(() => bodyOf(publish()))).toBe(1);
    expect(await text(`/en${page}`)).toContain(title);
  }
});

test('creating, unpublishing, deleting, settings and media each rebuild once', async () => {
  const created = {
    type: 'page',
    title: unique('Sayfa'),
    content: '<p>x</p>',
    status: 'published',
  };
  let id, slug;
  expect(
    await buildsCausedBy(async () => {
      ({ id, slug } = await bodyOf(admin.post('/api/content/items', created)));
    }),
  ).toBe(1);
  const item = `/api/content/items/${id}`;
  expect((await visitor.get(`/${slug}`)).status).toBe(200);
  expect(await buildsCausedBy(() => bodyOf(admin.patch(item, { status: 'draft' })))).toBe(1);
  expect((await visitor.get(`/${slug}`)).status).toBe(404);
  expect(await buildsCausedBy(() => bodyOf(admin.patch(item, { status: 'published' })))).toBe(1);
  expect(await buildsCausedBy(() => bodyOf(admin.delete(item)))).toBe(1);
  expect((await visitor.get(`/${slug}`)).status).toBe(404);

  const siteName = unique('Firma');
  expect(await buildsCausedBy(() => bodyOf(admin.patch('/api/settings', { siteName })))).toBe(1);
  expect(await text('/')).toContain(siteName);
  const files = {
    name: 'a.svg',
    type: 'image/svg+xml',
    bytes: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  };
  expect(await buildsCausedBy(() => bodyOf(admin.post('/cms/upload', multipart({ files }))))).toBe(
    1,
  );
  const [image] = (await bodyOf(admin.get('/api/media?q=a.svg'))).items;
  const media = `/api/media/${image.id}`;
  expect(await buildsCausedBy(() => bodyOf(admin.patch(media, { alt: 'Kare' })))).toBe(1);
  expect(await buildsCausedBy(() => bodyOf(admin.delete(media)))).toBe(1);
});

test('going back to an earlier version rebuilds once', async () => {
  const title = unique('Önce');
  await buildsCausedBy(() => edit({ title }));
  await buildsCausedBy(() => edit({ title: unique('Sonra') }));
  const [, earlier] = await historyOf(admin, service.id);
  expect(await buildsCausedBy(() => bodyOf(restore(admin, earlier)))).toBe(1);
  expect(await text()).toContain(title);
});

test('private records reach no webhook and cause no build', async () => {
  const calls = webhookCalls();
  const builds = await buildsCausedBy(async () => {
    await addReleased(admin, (await addCustomer(admin)).organizationId);
    await addRequest(product.url);
    await reply(admin, await addChat(product.url), 'Merhaba');
  });
  expect([builds, webhookCalls()]).toEqual([0, calls]);
});

test('20 publishes coalesce, the last one wins, and no visitor’s request fails meanwhile', async () => {
  const mark = unique('Sürüm');
  const statuses = new Set();
  let isDone = false;
  const visiting = (async () => {
    while (!isDone) {
      const { status, body } = await visitor.get(page);
      statuses
        .add(status)
        .add(
          body.includes('</html>')
            ? (await visitor.get(/\/_astro\/[\w.-]+/.exec(body)[0])).status
            : 'cut off',
        );
    }
  })();
  const builds = await buildsCausedBy(async () => {
    for (let index = 1; index <= 20; index += 1) await edit({ title: `${mark}-${index}` });
  }).finally(() => (isDone = true));
  await visiting;

  expect([...statuses]).toEqual([200]);
  expect(builds).toBeLessThan(20);
  expect(await text()).toContain(`${mark}-20`);
  await expect
    .poll(async () => (await readdir(path.join(product.dataDir, 'releases'))).length)
    .toBeLessThanOrEqual(3);
});

test('a failed build leaves the site up and gives its reason; a retry mends it', async () => {
  const rename = (from, to) =>
    withDatabase(product, (db) => db.raw('alter table ?? rename to ??', [from, to]));
  const before = await text();
  const title = unique('Sonra');
  await rename('content_regions', 'regions_away');
  try {
    // A rebuild by hand reads all content again, and so does every build until one succeeds.
    await bodyOf(admin.post('/api/site-build'));
    await edit({ title });
    expect((await stateOnce('failed')).reason).toMatch(/\S/);
    expect(await text()).toBe(before);
    expect((await visitor.get('/readyz')).status).toBe(200);
  } finally {
    await rename('regions_away', 'content_regions');
  }
  await bodyOf(admin.post('/api/site-build'));
  await stateOnce('live');
  expect(await text()).toContain(title);
});

test('when the releases and pictures are removed under it, the site is built anew', async () => {
  for (const folder of ['releases', 'builder'].map((name) => path.join(product.dataDir, name))) {
    for (const name of await readdir(folder))
      await rm(path.join(folder, name), { recursive: true });
  }
  const title = unique('Baştan');
  await edit({ title });
  await stateOnce('live');
  expect(await text()).toContain(title);
  const [picture] = /\/_astro\/[\w-]+\.webp/.exec(await text('/references'));
  expect((await visitor.get(picture)).status).toBe(200);
});

test('a page that is lost from the release is rendered again, and stays through later publishes', async () => {
  await rm(`${servedRelease(product)}/public/contact`, { recursive: true });
  expect((await visitor.get('/contact')).status).toBe(500);
  expect((await siteState()).state).toBe('building');
  for (let round = 0; round < 4; round += 1) {
    await buildsCausedBy(() => edit({ content: `<p>${unique('Metin')}</p>` }));
    expect((await visitor.get('/contact')).status).toBe(200);
  }
});

test('a builder that died is replaced', async () => {
  await killBuilder(product);
  const title = unique('Yeniden');
  expect(await buildsCausedBy(() => edit({ title }))).toBe(1);
  expect(await text()).toContain(title);
});

test('killed right after a publish, the site catches up at the next start, and old assets stay', async () => {
  const served = servedRelease(product);
  const title = unique('Çöküş');
  await edit({ title });
  await product.kill();

  // An asset that only the release from before has.
  const manifest = JSON.parse(await readFile(path.join(served, 'manifest.json'), 'utf8'));
  manifest.files['/_astro/former.js'] = { hash: 'former', size: 2, encodings: [] };
  await writeFile(path.join(served, 'manifest.json'), JSON.stringify(manifest));
  await writeFile(path.join(served, 'public/_astro/former.js'), '0;');

  await product.restart();
  expect(await text()).toContain(title);
  expect(await text('/_astro/former.js')).toBe('0;');
});

test('a start builds nothing when nothing changed, and again when PUBLIC_URL did', async () => {
  await product.restart();
  expect((await siteState()).builds).toBe(0);
  await product.restart({ PUBLIC_URL: 'http://mihenk.example.com' });
  expect(await text()).toContain(`href="http://mihenk.example.com${page}"`);
});
