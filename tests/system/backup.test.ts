import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../ops/support/ports';
import { LAUNCHER } from '../../ops/support/root';
import { bodyOf, createClient, signIn } from '../harness/client';
import { NO_FIRST_ADMIN, startProduct } from '../harness/product';
import { samplePdf } from '../harness/samples';
import { backUp } from '../../cms/src/commands/back-up';
import { restore } from '../../cms/src/commands/restore';
import { MIGRATIONS } from '../../cms/src/db/migrations';
import { setConfig } from '../../cms/src/runtime/current-config';
import { holdFilesOnPostgres, holdFilesOnSqlite } from '../../cms/src/storage/file-hold';
import {
  configOf,
  hashesIn,
  mihenk,
  newFolder,
  newPlace,
  rowsOnSqlite,
} from '../api/support/backups';
import { rulesOf, sha256, variablesOf, writeOlderBackup } from '../api/support/backups';
import { addImage, addMedia, addRecord } from '../api/support/content';
import { withDatabase } from '../api/support/database';
import { addCustomer, addDraft, addReleased, addStaff, codeOf, enrol } from '../api/support/people';

// The source is always on SQLite, and is restored into the database of this run.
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
const report = await addReleased(admin, customer.organizationId, {
  name: 'Kaynak dikişi ölçümü',
  file: { name: 'a.pdf', bytes },
});
const image = await addMedia(admin, { name: `${'uzun-ad-'.repeat(20)}.pdf`, bytes });
const page = await addRecord(admin, 'items', { type: 'page', status: 'published' });

const folder = await newFolder();
const [live, quiet] = ['live.tar', 'quiet.tar'].map((name) => path.join(folder, name));
const place = await newPlace();
const stop = new AbortController().signal;
const restoreHere = (into, file, options) =>
  restore(configOf(into), file, { force: false, claim: async () => {}, stop, ...options });
const succeeded = (text) => ({ code: 0, output: expect.stringContaining(text) });
const refused = (text) => ({ code: 1, output: expect.stringMatching(`^.*${text}.*$`) });

async function start(on) {
  const env = { ...variablesOf(on), ...NO_FIRST_ADMIN };
  const product = await startProduct({ dataDir: on.dataDir, env });
  onTestFinished(() => product.stop());
  return product;
}

async function expectEveryRecordWithItsFile(on) {
  const [revisions, photos, media] = await withDatabase(on, async (db) => [
    await db('document_revisions').whereNotNull('file_key'),
    (await db.schema.hasTable('finding_entries'))
      ? await db('finding_entries')
          .whereNotNull('photo_file_key')
          .select('photo_file_key as file_key', 'photo_sha256 as sha256')
      : [],
    await db('files').pluck('url'),
  ]);
  for (const records of [revisions, media]) expect(records).not.toEqual([]);
  expect(await hashesIn(on.dataDir, 'files')).toEqual(
    Object.fromEntries([...revisions, ...photos].map((row) => [row.file_key, row.sha256])),
  );
  expect(media.filter((url) => !existsSync(path.join(on.dataDir, 'public', url)))).toEqual([]);
}

async function expectSearchFinds(staff, q, id) {
  const { items } = await bodyOf(staff.get(`/api/documents?q=${encodeURIComponent(q)}`));
  expect(items.map((item) => item.id)).toEqual([id]);
}

test('a backup is taken while files come and go, and restored elsewhere', async () => {
  let isWriting = true;
  async function churn(list, add) {
    let last = await add();
    while (isWriting) {
      const next = await add();
      await bodyOf(admin.delete(`/api/${list}/${last.id}`));
      last = next;
      await setTimeout(20);
    }
  }
  const writers = Promise.all([
    churn('documents', () => addDraft(admin, customer.organizationId)),
    churn('media', () => addImage(admin)),
  ]);
  const backup = await mihenk(source, ['backup', live]).finally(() => (isWriting = false));
  await writers;
  expect(backup).toEqual(succeeded(`${live} holds`));
  expect((await stat(live)).mode & 0o777).toBe(0o600);
  expect(await readdir(folder)).toEqual(['live.tar']);

  expect(await mihenk(place, ['restore', live])).toEqual(succeeded('Restored'));
  await expectEveryRecordWithItsFile(place);
  expect((await stat(path.join(place.dataDir, 'secret'))).mode & 0o777).toBe(0o600);
});

test('every row and counter survives the way there and back, also of an unknown table', async () => {
  await source.kill();
  await withDatabase(source, async (db) => {
    await db.raw("alter table up_users add column former text default 'kept'");
    await db.schema.createTable('later', (table) => {
      table.increments('id');
      table.boolean('flag');
      table.binary('bytes');
      table.text('text');
    });
    // Enough for several pieces of the archive.
    for (let count = 0; count < 30; count += 1)
      await db('later').insert({ flag: count > 9, bytes, text: 'Ölçüm\n"?"'.repeat(10_000) });
    await db('later').where({ id: 30 }).delete();
  });
  const [there, back] = [await newPlace(), await newPlace({ sqlite: true })];
  const second = path.join(folder, 'second.tar');
  await backUp(configOf(source), quiet, stop);
  await restoreHere(there, quiet);
  await backUp(configOf(there), second, stop);
  await restoreHere(back, second);

  expect(await rowsOnSqlite(back)).toEqual(await rowsOnSqlite(source));
  expect(await rulesOf(back)).toEqual(await rulesOf(source));
  const loose = await withDatabase(source, (db) => db('loose_files').pluck('file_key'));
  const owned = Object.entries(await hashesIn(source.dataDir, 'files')).filter(
    ([key]) => !loose.includes(key),
  );
  expect(owned).not.toEqual([]);
  expect(await hashesIn(back.dataDir, 'files')).toEqual(Object.fromEntries(owned));
  expect(await hashesIn(back.dataDir, 'public')).toEqual(await hashesIn(source.dataDir, 'public'));
});

test('the restored installation works: passwords, second factors, files, search, new records', async () => {
  const product = await start(place);
  const visitor = createClient(product.url);
  expect((await visitor.get(`/${page.slug}`)).status).toBe(200);
  expect((await visitor.get(image.url)).bytes).toEqual(bytes);
  expect((await visitor.get(`/api/verify/${report.verificationCode}`)).body).toMatchObject({
    state: 'valid',
    sha256: sha256(bytes),
  });
  const reader = await signIn(product.url, customer);
  expect((await reader.get(`/api/documents/${report.id}/file`)).bytes).toEqual(bytes);
  const staff = await signIn(product.url, manager);
  expect((await staff.get('/api/auth/me')).status).toBe(401);
  await bodyOf(staff.post('/api/auth/2fa/verify', { token: codeOf(base32, 1) }));
  await expectSearchFinds(staff, 'DİKİŞİ ÖLÇÜMÜ', report.id);

  const owner = await signIn(product.url, source.admin);
  expect(await bodyOf(owner.get(`/api/content/items/${page.id}`))).toEqual(page);
  await addStaff(owner, 'editor');
  await addRecord(owner, 'regions');
  await addImage(owner);
  const draft = await addDraft(staff, customer.organizationId, { name: 'Zincir kancası' });
  await expectSearchFinds(staff, 'zincir kancasi', draft.id);
  const sql = (work) => withDatabase(place, work);
  await expect(sql((db) => db('audit_events').delete())).rejects.toThrow('append-only');
  await expect(sql((db) => db('organizations').delete())).rejects.toThrow(/foreign key/i);
  expect(existsSync(path.join(place.dataDir, 'backups'))).toBe(false);

  // What a backup holds stays, until it lets go.
  setConfig(configOf(place));
  const client = place.databaseUrl && new pg.Client(place.databaseUrl);
  if (client) await client.connect().then(() => holdFilesOnPostgres(client));
  const release = client ? () => client.end() : holdFilesOnSqlite();
  const isStored = async () =>
    Object.values(await hashesIn(place.dataDir, 'files').catch(() => [draft.sha256])).includes(
      draft.sha256,
    );
  await bodyOf(staff.delete(`/api/documents/${draft.id}`));
  await expect(backUp(configOf(place), path.join(folder, 'x.tar'), stop)).rejects.toThrow(
    'A backup or a restore of this data is running',
  );
  expect(await isStored()).toBe(true);
  await release();
  await expect.poll(isStored).toBe(false);

  expect(await mihenk(place, ['restore', '--force', live])).toEqual(refused('already running'));
  if (place.databaseUrl) {
    const elsewhere = { ...(await newPlace({ sqlite: true })), databaseUrl: place.databaseUrl };
    await expect(restoreHere(elsewhere, live, { force: true })).rejects.toThrow('is in use');
  }
});

test('a damaged backup changes nothing, and data is replaced only when asked', async () => {
  const cutOff = path.join(folder, 'cut-off.tar');
  await writeFile(cutOff, (await readFile(live)).subarray(0, -3000));
  const state = async () => [
    await hashesIn(place.dataDir),
    await withDatabase(place, (db) => db('accounts').orderBy('id')),
  ];
  const before = await state();
  expect(await mihenk(place, ['restore', cutOff, '--force'])).toEqual(refused('it is cut off'));
  await expect(restoreHere(place, live)).rejects.toThrow('--force');
  const fresh = { ...(await newPlace({ sqlite: true })), databaseUrl: place.databaseUrl };
  await expect(restoreHere(fresh, cutOff)).rejects.toThrow('it is cut off');
  expect(existsSync(fresh.dataDir)).toBe(false);
  if (place.databaseUrl) await expect(restoreHere(fresh, live)).rejects.toThrow('--force');
  expect(await state()).toEqual(before);

  // One that fails at its very end, with every table filled and a file that is new here stored.
  const [key] = Object.keys(await hashesIn(source.dataDir, 'files')).filter(
    (name) => name in before[0],
  );
  await rm(path.join(place.dataDir, 'files', key.slice(0, 2), key));
  delete before[0][key];
  const failing = path.join(folder, 'failing.tar');
  const sound = await readFile(live);
  await writeFile(failing, sound);
  const claim = () => writeFile(failing, sound.subarray(0, -1));
  await expect(restoreHere(place, failing, { force: true, claim })).rejects.toThrow('cut off');
  expect(await state()).toEqual(before);
});

test('no start accepts what a restore left half done', async () => {
  // In the place of the media's folder, this makes the last step fail.
  const { databaseUrl } = await newPlace();
  const half = { dataDir: await newFolder({ public: '' }), databaseUrl };
  await expect(restoreHere(half, live)).rejects.toThrow('not restored');
  const PORT = String(await freePort());
  expect(await mihenk(half, ['start'], { PORT })).toEqual({
    code: 1,
    output: expect.stringContaining('has not finished'),
  });
  await expect(backUp(configOf(half), live, stop)).rejects.toThrow('has not finished');

  await rm(path.join(half.dataDir, 'public'));
  await restoreHere(half, live, { force: true });
  expect((await backUp(configOf(half), path.join(folder, 'x.tar'), stop)).missing).toEqual([]);
});

test('an older backup is upgraded by the next start, which backs it up first', async () => {
  const older = path.join(folder, 'older.tar');
  await writeOlderBackup(quiet, older, 5);
  const stray = path.join(place.dataDir, 'files', 'ab', 'abstray');
  await mkdir(path.dirname(stray), { recursive: true });
  await writeFile(stray, 'of the data that is replaced');
  await restoreHere(place, older, { force: true });
  const version = () =>
    withDatabase(place, (db) =>
      db('stored_values').where({ name: 'format-version' }).pluck('value'),
    );

  const backups = path.join(place.dataDir, 'backups');
  await writeFile(backups, 'in the way');
  const PORT = String(await freePort());
  expect(await mihenk(place, ['start'], { PORT })).toMatchObject({
    code: 1,
    output: expect.stringContaining('not upgraded, because no backup could be written'),
  });
  expect(await version()).toEqual(['5']);
  await rm(backups);

  const product = await start(place);
  expect(await version()).toEqual([`${MIGRATIONS.length}`]);
  await expectSearchFinds(await signIn(product.url, source.admin), 'dikişi ölçümü', report.id);
  await expectEveryRecordWithItsFile(place);
  const [made] = (await readdir(backups)).map((name) => path.join(backups, name));
  expect(product.output()).toContain(made);
  await product.kill();

  expect(await restoreHere(place, made, { force: true })).toMatchObject({ files: 0, media: 0 });
  expect(await version()).toEqual(['5']);
  await expectEveryRecordWithItsFile(place);
});

test('a backup names the files that were already lost, and overwrites only a backup', async () => {
  const backUpTo = (file) => backUp(configOf(source), file, stop);
  const { file_key } = await withDatabase(source, (db) =>
    db('document_revisions').where({ document_id: report.id }).first(),
  );
  await rm(path.join(source.dataDir, 'files', file_key.slice(0, 2), file_key));
  await rm(path.join(source.dataDir, 'public', image.url));
  expect((await backUpTo(quiet)).missing).toEqual([
    `files/${file_key}`,
    `media/${path.basename(image.url)}`,
  ]);

  await expect(backUpTo(path.join(source.dataDir, 'secret'))).rejects.toThrow(
    'not a Mihenk backup',
  );
  await expect(backUpTo(path.join(source.dataDir, 'public/uploads/a'))).rejects.toThrow(
    'own folder',
  );
  await expect(backUpTo(path.join(folder, 'no/such'))).rejects.toThrow(
    'No backup was made: ENOENT',
  );
  await expect(backUp(configOf(await newPlace()), quiet, stop)).rejects.toThrow('no Mihenk data');
});
