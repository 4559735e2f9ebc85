import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { siteIsLive } from '../harness/site';
import { addRecord, auditOf, historyOf, panelOf, pathOf, restore } from './support/content';
import { minutesAgo } from './support/database';
import { addPlanned, inMinutes, scheduleOf, wait2Hours } from './support/schedules';

const product = await startProduct();
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

const plan = (item, times) => bodyOf(admin.put(scheduleOf(item), times));
const statusOf = async ({ id }) => (await bodyOf(admin.get(pathOf('items', id)))).status;
const pageOf = ({ slug }) => visitor.get(`/services/${slug}`);

test('an item reaches the site at one time and leaves it at the other', async () => {
  const unpublishAt = inMinutes(60);
  const item = await addPlanned(admin, 'draft', { publishAt: inMinutes(0.1), unpublishAt });
  await expect.poll(async () => (await pageOf(item)).status).toBe(200);
  expect(await bodyOf(admin.get(scheduleOf(item)))).toMatchObject({ publishAt: null, unpublishAt });

  await wait2Hours(product, [item]);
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
  const item = await addPlanned(admin, 'published', { publishAt: inMinutes(60) });
  await bodyOf(panelOf(admin).save(item.id, 'tr', { title: 'Yarının başlığı' }));
  const before = await siteIsLive(admin);
  await wait2Hours(product, [item]);
  await expect.poll(async () => (await pageOf(item)).body).toContain('Yarının başlığı');
  expect((await siteIsLive(admin)).builds - before.builds).toBe(1);
});

test('times are checked, kept in UTC, listed and cancelled', async () => {
  const item = await addRecord(admin, 'items');
  const problems = async (times) =>
    Object.keys((await admin.put(scheduleOf(item), times)).body.error.fields);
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
  const item = await addPlanned(admin, 'draft', { publishAt: inMinutes(60) });
  await bodyOf(admin.delete(pathOf('items', item.id)));
  await bodyOf(restore(admin, (await historyOf(admin, item.id))[0]));
  expect((await bodyOf(admin.get(scheduleOf(item)))).publishAt).toBeNull();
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
  while (items.length < 15)
    items.push(await addPlanned(admin, 'draft', { publishAt: inMinutes(60) }));
  await wait2Hours(product, items);
  for (const item of items) {
    await expect.poll(() => statusOf(item)).toBe('published');
    expect(await auditOf(admin, item.id)).toEqual(['created', 'scheduled', 'published']);
  }
});
