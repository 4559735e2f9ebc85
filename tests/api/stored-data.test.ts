import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { MAX_MEDIA_MB } from '@mihenk/shared/media-limits';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { samplePdf } from '../harness/samples';
import { withDatabase } from './support/database';
import { addDraft, addOrganization } from './support/people';
import { beginUpload, expectOnlyOwnedFiles, filesIn } from './support/stored-files';

// One test limits the size of the server's files. Unlike a full disk, that also sends it a signal.
const NODE_OPTIONS = "--import=data:text/javascript,process.on('SIGXFSZ',()=>{})";
const product = await startProduct({ env: { MAX_UPLOAD_MB: '1', NODE_OPTIONS } });
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const sql = (work) => withDatabase(product, work);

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

  const cutOff = beginUpload(admin);
  await expect.poll(() => filesIn(product, 'tmp')).toHaveLength(1);
  cutOff.destroy();
  await expectOnlyOwnedFiles(product);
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
  await expectOnlyOwnedFiles(product);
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
  await expectOnlyOwnedFiles(product);

  const cutOff = beginUpload(admin, '/cms/upload');
  await expect.poll(() => filesIn(product, 'tmp')).toHaveLength(1);
  cutOff.destroy();
  await expectOnlyOwnedFiles(product);
});

test.each(['/api/documents', '/cms/upload'])(
  'a stranger’s upload to %s is refused before its body is read',
  async (address) => {
    const request = beginUpload(createClient(product.url), address);
    const response = await new Promise((resolve) => request.on('response', resolve));
    expect([response.statusCode, await filesIn(product, 'tmp')]).toEqual([401, []]);
    request.destroy();
  },
);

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
