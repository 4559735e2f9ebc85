import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { hashesIn, mihenk, newFolder, newPlace } from '../../api/support/backups';
import { rowsOnSqlite, variablesOf } from '../../api/support/backups';
import { addImage, addMedia, addRecord, samplePng } from '../../api/support/content';
import { withDatabase } from '../../api/support/database';
import { addItem, addReportOn, getItem } from '../../api/support/equipment';
import { addFinding, answer, samplePhoto } from '../../api/support/findings';
import { addCustomer, addDraft } from '../../api/support/people';
import { addStaff, codeOf, enrol } from '../../api/support/people';
import { hashesInS3, namesIn, startLine } from '../../api/support/s3';
import { freePort } from '../../../ops/support/ports';
import { LAUNCHER } from '../../../ops/support/root';
import { bodyOf, createClient, signIn } from '../../harness/client';
import { launch } from '../../harness/launch';
import { NO_FIRST_ADMIN, startProduct } from '../../harness/product';
import { startS3 } from '../../harness/s3';
import { samplePdf } from '../../harness/samples';

// A firm grows: from SQLite and its disk to PostgreSQL and S3.

const s3 = await startS3();
afterAll(() => s3.stop());
const source = await startProduct({
  command: [process.execPath, LAUNCHER, 'start', '--demo'],
  env: { DATABASE_URL: undefined },
});
afterAll(() => source.stop());
const admin = await signIn(source.url, source.admin);
const customer = await addCustomer(admin);
const manager = await addStaff(admin, 'manager');
const { base32 } = await enrol(manager.client);
const bytes = samplePdf();
const crane = await addItem(admin, customer.organizationId);
const report = await addReportOn(admin, customer.organizationId, [{ equipmentId: crane.id }], {
  file: { name: 'a.pdf', bytes },
});
const inspected = await getItem(customer.client, crane.id);
const finding = await addFinding(admin, report.id);
const { entries } = await bodyOf(answer(customer.client, finding, { file: samplePhoto() }));
const photoAddress = `/api/findings/${finding.id}/answers/${entries[0].id}/photo`;
const photo = await customer.client.get(photoAddress);
const image = await addMedia(admin, { name: 'a.png', bytes: await samplePng(800, 400) });
const page = await addRecord(admin, 'items', { type: 'page', status: 'published' });

const folder = await newFolder();
const [small, grown] = ['small.tar', 'grown.tar'].map((name) => path.join(folder, name));
const place = await newPlace();
const APP_SECRET = (await readFile(path.join(source.dataDir, 'secret'), 'utf8')).trim();
const env = { ...s3.env, APP_SECRET };
const succeeded = (text) => ({ code: 0, output: expect.stringContaining(text) });
const refused = (text) => ({
  code: 1,
  output: expect.stringMatching(`^(Starting the server…\n)?.*${text}.*$`),
});
const start = async (on, variables) =>
  mihenk(on, ['start'], { ...variables, PORT: String(await freePort()) });
const objects = () => hashesInS3(s3, 'data/');

async function underWrites(staff, work) {
  let isWriting = true;
  async function churn() {
    while (isWriting) {
      const { id } = await addDraft(staff, customer.organizationId);
      const picture = await addImage(staff);
      await addDraft(staff, customer.organizationId);
      await bodyOf(staff.delete(`/api/documents/${id}`));
      await bodyOf(staff.delete(`/api/media/${picture.id}`));
    }
  }
  const [result] = await Promise.all([work().finally(() => (isWriting = false)), churn()]);
  return result;
}

async function expectEveryRecordWithItsFile(on, files, media) {
  const [revisions, library] = await withDatabase(on, async (db) => [
    await db('document_revisions').whereNotNull('file_key'),
    await db('files').select('url', db.raw('cast(formats as text) as formats')),
  ]);
  for (const records of [revisions, library]) expect(records).not.toEqual([]);
  expect(files).toMatchObject(
    Object.fromEntries(revisions.map((row) => [row.file_key, row.sha256])),
  );
  const copies = library.flatMap((row) => [row, ...Object.values(JSON.parse(row.formats) ?? {})]);
  expect(Object.keys(media).sort()).toEqual(copies.map(({ url }) => path.basename(url)).sort());
}

test('a backup taken under writes is refused under another secret, or damaged, and nothing changes', async () => {
  expect(await underWrites(admin, () => mihenk(source, ['backup', small]))).toEqual(
    succeeded('holds'),
  );
  await source.kill();
  expect(await start(source, env)).toEqual(refused('on disk, but S3_URL is set.*restore'));

  const other = await mihenk(place, ['restore', small], { ...env, APP_SECRET: 'x'.repeat(32) });
  expect(other).toEqual(refused('APP_SECRET is not the secret'));
  const [program, ...args] = /"(tar .*)"/.exec(other.output)[1].split(' ');
  expect(execFileSync(program, args, { encoding: 'utf8' }).trim()).toBe(APP_SECRET);

  const cutOff = path.join(folder, 'cut-off.tar');
  await writeFile(cutOff, (await readFile(small)).subarray(0, -3000));
  expect(await mihenk(place, ['restore', cutOff], env)).toEqual(refused('cut off'));
  expect(await namesIn(s3, 'data/')).toEqual([]);
  expect(existsSync(place.dataDir)).toBe(false);
});

test('a restore that is killed lets no instance start, and can be run again', async () => {
  const line = await startLine(s3.endpoint);
  onTestFinished(line.stop);
  const S3_URL = env.S3_URL.replace(s3.endpoint, line.url);
  // Files are stored before the database commits, and media after.
  for (const kind of ['files', 'media']) {
    const restoring = launch([process.execPath, LAUNCHER, 'restore', '--force', small], {
      env: { ...variablesOf(place), ...env, S3_URL },
    });
    let stored = 0;
    line.onRequest = (request) => {
      if (request.startsWith(`PUT /${s3.bucket}/data/${kind}/`) && ++stored === 3) restoring.kill();
    };
    expect((await restoring.exited).signal, restoring.output()).toBe('SIGKILL');
    expect(await start(place, env)).toEqual(refused('has not finished'));
  }
  const elsewhere = { ...place, dataDir: await newFolder() };
  expect(await start(elsewhere, env)).toEqual(refused('has not finished'));

  expect(await mihenk(place, ['restore', '--force', small], env)).toEqual(succeeded('Restored'));
  const [files, media] = [await hashesInS3(s3, 'data/files/'), await hashesInS3(s3, 'data/media/')];
  await expectEveryRecordWithItsFile(place, files, media);
  expect(Object.keys(await hashesIn(place.dataDir))).toEqual(['server.lock']);
});

test('every row and file comes back from PostgreSQL and S3 as it went', async () => {
  const [direct, back] = [await newPlace({ sqlite: true }), await newPlace({ sqlite: true })];
  expect(await mihenk(place, ['backup', grown], { APP_SECRET })).toEqual(refused('not set'));
  expect(await mihenk(place, ['backup', grown], env)).toEqual(succeeded('holds'));
  expect(await mihenk(direct, ['restore', small])).toEqual(succeeded('Restored'));
  expect(await mihenk(back, ['restore', grown])).toEqual(succeeded('Restored'));
  expect(await rowsOnSqlite(back)).toEqual(await rowsOnSqlite(direct));
  for (const kept of ['files', 'public'])
    expect(await hashesIn(back.dataDir, kept)).toEqual(await hashesIn(direct.dataDir, kept));
  expect(await readFile(path.join(back.dataDir, 'secret'), 'utf8')).toBe(`${APP_SECRET}\n`);
});

test('the grown installation works, is backed up under writes, and is not overwritten', async () => {
  const product = await startProduct({
    dataDir: place.dataDir,
    env: { ...variablesOf(place), ...env, ...NO_FIRST_ADMIN },
  });
  onTestFinished(() => product.stop());
  const visitor = createClient(product.url);
  expect((await visitor.get(`/${page.slug}`)).status).toBe(200);
  expect((await visitor.get(image.formats.thumbnail.url)).status).toBe(200);
  const reader = await signIn(product.url, customer);
  expect((await reader.get(`/api/documents/${report.id}/file`)).bytes).toEqual(bytes);
  expect(await getItem(reader, crane.id)).toEqual(inspected);
  expect(await reader.get(photoAddress)).toMatchObject({ status: 200, bytes: photo.bytes });
  const staff = await signIn(product.url, manager);
  expect((await staff.get('/api/auth/me')).status).toBe(401);
  await bodyOf(staff.post('/api/auth/2fa/verify', { token: codeOf(base32, 1) }));

  const before = await objects();
  const elsewhere = { ...place, dataDir: await newFolder() };
  expect(await mihenk(elsewhere, ['restore', '--force', small], env)).toEqual(refused('is in use'));
  expect(await mihenk(await newPlace(), ['restore', small], env)).toEqual(
    refused('S3_URL already holds files'),
  );
  expect(await objects()).toEqual(before);

  const owner = await signIn(product.url, source.admin);
  expect(await underWrites(owner, () => mihenk(place, ['backup', grown], env))).toEqual(
    succeeded('holds'),
  );
  const back = await newPlace({ sqlite: true });
  expect(await mihenk(back, ['restore', grown])).toEqual(succeeded('Restored'));
  const [files, media] = [
    await hashesIn(back.dataDir, 'files'),
    await hashesIn(back.dataDir, 'public'),
  ];
  await expectEveryRecordWithItsFile(back, files, media);
});
