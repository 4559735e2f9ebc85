import { copyFile, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { siteIsLive } from '../harness/site';
import { addRecord, auditOf, historyOf, panelOf, pathOf, restore } from './support/content';
import { minutesAgo, withDatabase } from './support/database';

const product = await startProduct();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

const inMinutes = (minutes) => minutesAgo(-minutes);
const at = ({ id }) => `${pathOf('items', id)}/schedule`;
const plan = (item, times) => bodyOf(admin.put(at(item), times));
const statusOf = async ({ id }) => (await bodyOf(admin.get(pathOf('items', id)))).status;
const pageOf = ({ slug }) => visitor.get(`/services/${slug}`);

async function addPlanned(status, times) {
  const item = await addRecord(admin, 'items', { status });
  await plan(item, times);
  return item;
}

/** Lets two hours pass for these items. */
function wait2Hours(items) {
  const earlier = (time) => time && new Date(Date.parse(time) - 120 * 60_000).toISOString();
  return withDatabase(product, async (db) => {
    for (const row of await db('schedules').whereIn(
      'item_id',
      items.map(({ id }) => id),
    )) {
      const times = ['publish_at', 'unpublish_at', 'next_at'].map((name) => [
        name,
        earlier(row[name]),
      ]);
      await db('schedules').where({ item_id: row.item_id }).update(Object.fromEntries(times));
    }
  });
}

test('an item reaches the site at one time and leaves it at the other', async () => {
  const unpublishAt = inMinutes(60);
  const item = await addPlanned('draft', { publishAt: inMinutes(0.1), unpublishAt });
  await expect.poll(async () => (await pageOf(item)).status).toBe(200);
  expect(await bodyOf(admin.get(at(item)))).toMatchObject({ publishAt: null, unpublishAt });

  await wait2Hours([item]);
  await expect.poll(async () => (await pageOf(item)).status).toBe(404);
  expect(await auditOf(admin, item.id)).toEqual([
    'created',
    'scheduled',
    'published',
    'unpublished',
  ]);
  expect((await historyOf(admin, item.id))[0]).toMatchObject({ source: 'schedule' });
});

test('a published item’s newer draft can be scheduled, and rebuilds the site once', async () => {
  const item = await addPlanned('published', { publishAt: inMinutes(60) });
  await bodyOf(panelOf(admin).save(item.id, 'tr', { title: 'Yarının başlığı' }));
  const before = await siteIsLive(admin);
  await wait2Hours([item]);
  await expect.poll(async () => (await pageOf(item)).body).toContain('Yarının başlığı');
  expect((await siteIsLive(admin)).builds - before.builds).toBe(1);
});

test('times are checked, kept in UTC, listed and cancelled', async () => {
  const item = await addRecord(admin, 'items');
  const problems = async (times) =>
    Object.keys((await admin.put(at(item), times)).body.error.fields);
  expect(await problems({ publishAt: minutesAgo(1) })).toEqual(['publishAt']);
  expect(await problems({ publishAt: '2099-01-01T09:00' })).toEqual(['publishAt']);
  expect(await problems({ publishAt: inMinutes(9), unpublishAt: inMinutes(5) })).toEqual([
    'unpublishAt',
  ]);

  const schedule = await plan(item, { publishAt: '2099-01-01T09:00:00+03:00' });
  expect(schedule).toEqual({
    id: item.id,
    title: item.title,
    publishAt: '2099-01-01T06:00:00.000Z',
    unpublishAt: null,
  });
  const listed = async () => (await bodyOf(admin.get('/api/schedules'))).items;
  expect(await listed()).toContainEqual(schedule);
  await plan(item, {});
  expect(await listed()).not.toContainEqual(schedule);
  expect(await auditOf(admin, item.id)).toEqual(['created', 'scheduled', 'unscheduled']);
});

test('deleting an item cancels its schedule for good', async () => {
  const item = await addPlanned('draft', { publishAt: inMinutes(60) });
  await bodyOf(admin.delete(pathOf('items', item.id)));
  await bodyOf(restore(admin, (await historyOf(admin, item.id))[0]));
  expect((await bodyOf(admin.get(at(item)))).publishAt).toBeNull();
});

test('a start after a crash catches up with missed times, and drops the previews', async () => {
  const [soon, later, tomorrow] = [inMinutes(30), inMinutes(60), inMinutes(24 * 60)];
  const items = [
    await addPlanned('draft', { publishAt: soon }),
    await addPlanned('published', { unpublishAt: soon }),
    await addPlanned('draft', { publishAt: soon, unpublishAt: later }),
    await addPlanned('published', { unpublishAt: soon, publishAt: later }),
    await addPlanned('draft', { publishAt: tomorrow }),
  ];
  await bodyOf(admin.post('/api/previews', { id: items[0].id }));
  await product.kill();
  await wait2Hours(items);
  await product.restart();

  expect(await Promise.all(items.map(statusOf))).toEqual([
    'published',
    'draft',
    'draft',
    'published',
    'draft',
  ]);
  expect(await auditOf(admin, items[2].id)).toEqual(['created', 'scheduled']);
  expect((await bodyOf(admin.get(at(items[4])))).publishAt).not.toBeNull();
  await expect.poll(async () => (await pageOf(items[0])).status).toBe(200);
  expect(await readdir(path.join(product.dataDir, 'previews'))).toEqual([]);
});

async function startSecondInstance() {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'mihenk-'));
  await copyFile(path.join(product.dataDir, 'secret'), path.join(dataDir, 'secret'));
  const second = await startProduct({ dataDir, env: { DATABASE_URL: product.databaseUrl } });
  onTestFinished(() => second.stop().finally(() => rm(dataDir, { recursive: true, force: true })));
  expect(second.output()).toContain('S3_URL is not set: a file that is uploaded to one instance');
}

test(`each time acts once, with ${product.databaseUrl ? 'two instances' : 'SQLite’s one instance'}`, async () => {
  if (product.databaseUrl) await startSecondInstance();
  const items = [];
  while (items.length < 15) items.push(await addPlanned('draft', { publishAt: inMinutes(60) }));
  await wait2Hours(items);
  for (const item of items) {
    await expect.poll(() => statusOf(item)).toBe('published');
    expect(await auditOf(admin, item.id)).toEqual(['created', 'scheduled', 'published']);
  }
});
