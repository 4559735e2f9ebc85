import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { readSheet } from 'read-excel-file/node';
import { expect, onTestFinished, test } from 'vitest';
import { createScratch } from '../../ops/support/scratch';
import { bodyOf, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { withDatabase } from './support/database';
import {
  addCorrection,
  addCustomer,
  addDraft,
  addOrganization,
  addReleased,
  addStaff,
} from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);

/** One person's, since another test may zip every company's documents. */
async function downloadsOf({ id }, person) {
  const { items } = await bodyOf(admin.get(`/api/documents/${id}/downloads`));
  return items.filter(({ accountId }) => accountId === person);
}

/** By Python's own program, which takes a name for UTF-8 only if its flag says so. */
async function unzip({ bytes }) {
  const { folder, stop } = await createScratch({ 'a.zip': bytes });
  onTestFinished(stop);
  execFileSync('python3', ['-X', 'utf8', '-m', 'zipfile', '-e', 'a.zip', 'out'], { cwd: folder });
  const names = await readdir(path.join(folder, 'out'));
  return Object.fromEntries(
    await Promise.all(
      names.map(async (name) => [name, await readFile(path.join(folder, 'out', name))]),
    ),
  );
}

test('a ZIP holds the caller’s documents under their names, with an index', async () => {
  const { client, organizationId, id: accountId } = await addCustomer(admin);
  const [older, newer] = [1, 2].map(() => ({ name: 'Ölçüm Raporu İ.pdf', bytes: samplePdf() }));
  const first = await addReleased(admin, organizationId, {
    file: older,
    method: 'UT',
    name: '=1+1',
    reportNumber: unique('007'),
  });
  await addReleased(admin, organizationId, { file: newer });
  const archived = await addReleased(admin, organizationId);
  await admin.post(`/api/documents/${archived.id}/archive`);
  const draft = await addDraft(admin, organizationId);
  const zip = (query = '') => client.get(`/api/documents/bulk-download${query}`);

  const { 'dizin.xlsx': index, ...files } = await unzip(await zip());
  expect(files).toEqual({
    'Ölçüm Raporu İ.pdf': newer.bytes,
    'Ölçüm Raporu İ (2).pdf': older.bytes,
  });
  const [titles, , row] = await readSheet(index);
  expect(Object.fromEntries(titles.map((title, column) => [title, row[column]]))).toMatchObject({
    Dosya: 'Ölçüm Raporu İ (2).pdf',
    Döküman: '=1+1',
    'Rapor numarası': first.reportNumber,
    'Yayım tarihi': expect.any(Date),
    'SHA-256': first.sha256,
  });

  expect(await unzip(await zip('?method=UT&language=en'))).toEqual({
    [older.name]: older.bytes,
    'index.xlsx': expect.any(Buffer),
  });
  expect(Object.keys(await unzip(await zip(`?ids=${first.id},${archived.id}`)))).toHaveLength(3);
  expect((await zip(`?ids=${first.id},${draft.id}`)).status).toBe(404);
  expect(await downloadsOf(first, accountId)).toMatchObject(
    Array(3).fill({ kind: 'zip', accountId, revision: 1 }),
  );
});

test('staff get the issued revision in a ZIP, and a draft correction only by asking for it', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const { id } = await addReleased(admin, organizationId, {
    file: { name: 'ilk.pdf', bytes: samplePdf() },
  });
  await addCorrection(admin, id, { file: { name: 'taslak.pdf', bytes: samplePdf() } });
  const namesIn = async (query) =>
    Object.keys(
      await unzip(
        await admin.get(`/api/documents/bulk-download?organizationId=${organizationId}${query}`),
      ),
    ).sort();
  expect(await namesIn('')).toEqual(['dizin.xlsx', 'ilk.pdf']);
  expect(await namesIn('&awaitingRelease=true')).toEqual(['dizin.xlsx', 'taslak.pdf']);
});

test('a ZIP whose reader dawdles holds up no write, and does without a draft deleted meanwhile', async () => {
  const { client, id: accountId } = await addStaff(admin, 'manager');
  const { id: organizationId } = await addOrganization(admin);
  const last = await addDraft(admin, organizationId);
  const bytes = Buffer.concat([samplePdf(), Buffer.alloc(30_000_000)]);
  const first = await addReleased(admin, organizationId, { file: { name: 'a.pdf', bytes } });
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ');
  const response = await fetch(
    `${product.url}/api/documents/bulk-download?organizationId=${organizationId}`,
    { headers: { cookie } },
  );
  expect([
    (await downloadsOf(first, accountId)).length,
    await downloadsOf(last, accountId),
  ]).toEqual([1, []]);

  const [key] = await withDatabase(product, (db) =>
    db('document_revisions').where({ document_id: last.id }).pluck('file_key'),
  );
  await bodyOf(admin.delete(`/api/documents/${last.id}`));
  await expect
    .poll(() => existsSync(path.join(product.dataDir, 'files', key.slice(0, 2), key)))
    .toBe(false);
  const files = await unzip({ bytes: Buffer.from(await response.arrayBuffer()) });
  expect(Object.keys(files).sort()).toEqual(['a.pdf', 'dizin.xlsx']);
  expect(await readSheet(files['dizin.xlsx'])).toHaveLength(2);
});

test('a video plays in ranges, which count as one viewing wherever they start', async () => {
  const { client, organizationId, fullName, id: accountId } = await addCustomer(admin);
  const bytes = Buffer.concat([
    Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1'),
    Buffer.alloc(4000, 7),
  ]);
  const video = await addReleased(admin, organizationId, { file: { name: 'Kaynak.mp4', bytes } });
  const part = (Range) => client.get(`/api/documents/${video.id}/preview`, { headers: { Range } });

  const middle = await part('bytes=10-19');
  expect([middle.status, middle.bytes]).toEqual([206, bytes.subarray(10, 20)]);
  expect(Object.fromEntries(middle.headers)).toMatchObject({
    'content-type': 'video/mp4',
    'content-disposition': expect.stringMatching(/^inline/),
    'content-security-policy': expect.stringMatching(/^sandbox/),
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  expect(await downloadsOf(video, accountId)).toHaveLength(1);
  await Promise.all(['bytes=0-1', 'bytes=0-', 'bytes=-100', 'bytes=2000-'].map(part));
  for (const method of ['get', 'head', 'get'])
    await client[method](`/api/documents/${video.id}/file`);
  expect(await downloadsOf(video, accountId)).toMatchObject([
    { kind: 'download', fullName, isStaff: false },
    { kind: 'download' },
    { kind: 'preview' },
  ]);
});

test('a file that browsers do not show is never sent inline', async () => {
  const { client, organizationId } = await addCustomer(admin);
  const { id } = await addReleased(admin, organizationId, {
    file: { name: 'a.doc', bytes: '{\\rtf1 Sample}' },
  });
  const { headers } = await client.get(`/api/documents/${id}/preview`);
  expect(headers.get('content-disposition')).toMatch(/^attachment/);
});
