import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';
import { MAX_MEDIA_MB } from '@mihenk/shared/media-limits';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { samplePdf } from '../harness/samples';
import { minutesAgo, withDatabase } from './support/database';
import {
  addCustomer,
  addDraft,
  addOrganization,
  addReleased,
  registration,
} from './support/people';

// One test limits the size of the server's files. Unlike a full disk, that also sends it a signal.
const NODE_OPTIONS = "--import=data:text/javascript,process.on('SIGXFSZ',()=>{})";
const product = await startProduct({ env: { MAX_UPLOAD_MB: '1', NODE_OPTIONS } });
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const sql = (work) => withDatabase(product, work);

async function filesIn(folder) {
  const entries = await readdir(path.join(product.dataDir, folder), {
    recursive: true,
    withFileTypes: true,
  });
  return entries
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('cache'))
    .map(({ name }) => name)
    .sort();
}

async function expectOnlyOwnedFiles() {
  const owned = await sql((db) =>
    db('document_revisions').whereNotNull('file_key').pluck('file_key'),
  );
  await expect.poll(() => filesIn('files')).toEqual(owned.sort());
  await expect.poll(() => filesIn('tmp')).toEqual([]);
}

/** Sends the start of an upload, and then nothing. */
function beginUpload(cookies = admin.cookies, address = '/api/documents') {
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
  const request = http.request(product.url + address, {
    method: 'POST',
    headers: { cookie, 'Content-Type': 'multipart/form-data; boundary=x' },
  });
  request.on('error', () => {});
  request.write(
    `--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\nContent-Type: application/pdf\r\n\r\n%PDF-1.4${'a'.repeat(200_000)}`,
  );
  return request;
}

test('refused, replaced, deleted and cut-off uploads leave no file', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const upload = (fields, size) =>
    admin.post(
      '/api/documents',
      multipart({
        ...fields,
        file: { name: 'büyük.pdf', bytes: Buffer.concat([samplePdf(), randomBytes(size)], size) },
      }),
    );
  expect((await upload({ organizationId }, 1024 * 1024)).status).toBe(201);
  for (const size of [1024 * 1024 + 1, 20 * 1024 * 1024]) {
    expect(await upload({ organizationId }, size)).toMatchObject({
      status: 413,
      body: { error: { message: 'büyük.pdf dosyası çok büyük. Maksimum 1 MB olmalıdır.' } },
    });
  }
  expect((await upload({ organizationId: 'no-such' }, 2000)).status).toBe(400);
  expect((await upload({}, 2000)).status).toBe(400);

  const { id } = await addDraft(admin, organizationId);
  await bodyOf(
    admin.put(
      `/api/documents/${id}/file`,
      multipart({ file: { name: 'b.pdf', bytes: samplePdf() } }),
    ),
  );
  await bodyOf(admin.delete(`/api/documents/${id}`));

  const cutOff = beginUpload();
  await expect.poll(() => filesIn('tmp')).toHaveLength(1);
  cutOff.destroy();
  await expectOnlyOwnedFiles();
});

test('an upload for which there is no room is refused as such, and leaves nothing', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const file = { name: 'a.pdf', bytes: Buffer.concat([samplePdf(), randomBytes(900_000)]) };
  const upload = () => admin.post('/api/documents', multipart({ organizationId, file }));
  // The system then refuses the server's writes partway through the file, as a full disk does.
  const limitFiles = (size) =>
    execFileSync('prlimit', [`--pid=${product.pid()}`, `--fsize=${size}:`]);
  limitFiles(500_000);
  const refused = await upload().finally(() => limitFiles('unlimited'));

  expect([refused.status, refused.body.error.code]).toEqual([507, 'disk_full']);
  expect((await admin.get(`/api/documents?organizationId=${organizationId}`)).body.total).toBe(0);
  await expectOnlyOwnedFiles();
  expect((await upload()).status).toBe(201);
});

test('the panel’s refused, oversized and cut-off uploads leave no file', async () => {
  const upload = async (field, bytes) => {
    const file = { name: 'a.pdf', type: 'application/pdf', bytes };
    return (await admin.post('/cms/upload', multipart({ [field]: file }))).status;
  };
  expect(await upload('files', '<!doctype html>')).toBe(400);
  expect(await upload('other', '<!doctype html>')).toBe(400);
  expect(await upload('files', Buffer.concat([samplePdf()], MAX_MEDIA_MB * 2 ** 20 + 1))).toBe(413);
  await expectOnlyOwnedFiles();

  const cutOff = beginUpload(admin.cookies, '/cms/upload');
  await expect.poll(() => filesIn('tmp')).toHaveLength(1);
  cutOff.destroy();
  await expectOnlyOwnedFiles();
});

test.each(['/api/documents', '/cms/upload'])(
  'a stranger’s upload to %s is refused before its body is read',
  async (address) => {
    const request = beginUpload(new Map(), address);
    const response = await new Promise((resolve) => request.on('response', resolve));
    expect([response.statusCode, await filesIn('tmp')]).toEqual([401, []]);
    request.destroy();
  },
);

test('after a kill and a schema change, records, files, sessions, old columns and our indexes are there', async () => {
  const customer = await addCustomer(admin);
  const bytes = samplePdf();
  const { id } = await addReleased(admin, customer.organizationId, {
    file: { name: 'a.pdf', bytes },
  });
  beginUpload();
  await expect.poll(() => filesIn('tmp')).toHaveLength(1);
  await product.kill();

  // As another release would have left it: a column that this one lacks, one that it needs, and an index on other columns.
  await sql(async (db) => {
    const stored = await db('strapi_database_schema').first();
    const schema = typeof stored.schema === 'string' ? JSON.parse(stored.schema) : stored.schema;
    const users = schema.tables.find(({ name }) => name === 'up_users');
    users.columns = [
      ...users.columns.filter(({ name }) => name !== 'confirmation_token'),
      { name: 'former', type: 'text', args: [] },
    ];
    await db('strapi_database_schema').update({ hash: 'former', schema: JSON.stringify(schema) });
    await db.raw('alter table up_users add column former text');
    await db.raw('alter table up_users drop column confirmation_token');
    await db('up_users').update({ former: 'kept' });
    await db.raw('drop index up_users_documents_idx');
    await db.raw('create index up_users_documents_idx on up_users (document_id)');
    // And a file that was stored, but whose record never was.
    const [key] = await db('document_revisions').where({ document_id: id }).pluck('file_key');
    await writeFile(path.join(product.dataDir, 'files', key.slice(0, 2), `${key}-loose`), 'x');
    await db('loose_files').insert({
      file_key: `${key}-loose`,
      remove_after: minutesAgo(-60),
    });
  });
  await product.restart();

  expect((await customer.client.get(`/api/documents/${id}/file`)).bytes.equals(bytes)).toBe(true);
  expect(
    await sql((db) =>
      db('up_users').where({ email: customer.email }).first('former', 'confirmation_token'),
    ),
  ).toEqual({ former: 'kept', confirmation_token: null });
  expect(
    (
      await createClient(product.url).post(
        '/api/auth/register',
        registration({ email: customer.email }),
      )
    ).status,
  ).toBe(409);
  await expectOnlyOwnedFiles();
});

test('newer data, or another installation’s secret, is refused in one line and left as it is', async () => {
  const version = (db) => db('stored_values').where({ name: 'format-version' });
  const { value } = await sql((db) => version(db).first());
  await sql((db) => version(db).update({ value: '999' }));
  await expect(product.restart()).rejects.toThrow(
    `The data has format 999, but this release knows formats up to ${value}.`,
  );
  await sql((db) => version(db).update({ value }));

  const file = path.join(product.dataDir, 'secret');
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  const secret = await readFile(file);
  await writeFile(file, randomBytes(32).toString('hex'));
  await expect(product.restart()).rejects.toThrow(
    'is not the secret that this database was made with',
  );
  await writeFile(file, secret);

  await product.restart({ ADMIN_EMAIL: 'second@example.com' });
  expect((await admin.get('/api/users?role=admin')).body.items).toMatchObject([
    { email: product.admin.email },
  ]);
});

test('the audit log cannot be changed, even by SQL', async () => {
  await expect(sql((db) => db('audit_events').update({ actor_id: null }))).rejects.toThrow(
    'append-only',
  );
  await expect(sql((db) => db('audit_events').delete())).rejects.toThrow('append-only');
});

test('the database keeps its promises: foreign keys, and on SQLite a write-ahead log', async () => {
  const { id } = await addOrganization(admin);
  await addDraft(admin, id);
  await expect(sql((db) => db('organizations').where({ id }).delete())).rejects.toThrow(
    /foreign key/i,
  );
  expect((await readdir(product.dataDir)).includes('mihenk.sqlite-wal')).toBe(!product.databaseUrl);
});
