import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { hashesIn, mihenk, newFolder, newPlace, sha256 } from '../../api/support/backups';
import { addImage, addMedia, addRecord, auditOf, samplePng } from '../../api/support/content';
import { minutesAgo, withDatabase } from '../../api/support/database';
import { addDraft, addOrganization, addReleased } from '../../api/support/people';
import { hashesInS3, namesIn, startLine } from '../../api/support/s3';
import { freePort } from '../../../ops/support/ports';
import { bodyOf, createClient, multipart, signIn } from '../../harness/client';
import { startProduct } from '../../harness/product';
import { startS3 } from '../../harness/s3';
import { samplePdf } from '../../harness/samples';

/** The static host. It answers each delivery with the next of `statuses`, and then with 204. */
const host = { statuses: [], calls: [] };
const receiver = createServer(async (request, response) => {
  const body = await text(request);
  const status = host.statuses.shift() ?? 204;
  host.calls.push({
    url: request.url,
    headers: request.headers,
    body,
    status,
    ...JSON.parse(body),
  });
  response.writeHead(status, { Location: '/elsewhere' }).end();
});
await once(receiver.listen(0, '127.0.0.1'), 'listening');

const s3 = await startS3();
const line = await startLine(s3.endpoint);
afterAll(() => Promise.all([line.stop(), s3.stop(), receiver.close()]));
const env = {
  ...s3.env,
  S3_URL: `s3://${s3.bucket}/data`,
  AWS_ENDPOINT_URL: line.url,
  APP_SECRET: randomBytes(24).toString('hex'),
  REDEPLOY_URL: `http://deploy:p%40ss@127.0.0.1:${receiver.address().port}/hook?token=private`,
  REDEPLOY_SECRET: randomBytes(16).toString('hex'),
};
const product = await startProduct({ env });
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);
const firm = await addOrganization(admin);

const withHeaders = (headers) => ({ headers });
const probe = async (client, name) =>
  (await bodyOf(client.get('/api/dashboard/status'))).probes.find((each) => each.name === name);
const siteState = async (client) => (await bodyOf(client.get('/api/site-build'))).state;
const copiesOf = async ({ hash }) =>
  (await namesIn(s3, 'data/media/')).filter((name) => name.includes(hash));
const pictureIn = (html) => /<img[^>]*alt="Örnek"[^>]*>/.exec(html)[0].match(/src="([^"]+)"/)[1];
const showing = ({ url }) => ({ type: 'page', content: `<img src="${url}" alt="Örnek">` });

test('documents lie in the private bucket, and are read whole, in part and zipped', async () => {
  const bytes = samplePdf();
  const report = await addReleased(admin, firm.id, { file: { name: 'a.pdf', bytes } });
  const draft = await addDraft(admin, firm.id);
  const address = `/api/documents/${report.id}/file`;
  expect((await admin.get(address)).bytes).toEqual(bytes);
  expect(await admin.get(address, withHeaders({ Range: 'bytes=5-20' }))).toMatchObject({
    status: 206,
    bytes: bytes.subarray(5, 21),
  });
  const zip = await admin.get(`/api/documents/bulk-download?ids=${report.id},${draft.id}`);
  expect(zip.bytes.includes(bytes)).toBe(true);

  await bodyOf(admin.delete(`/api/documents/${draft.id}`));
  await expect.poll(() => namesIn(s3, 'data/files/')).toHaveLength(1);
  const [[key, hash]] = Object.entries(await hashesInS3(s3, 'data/files/'));
  expect(hash).toBe(sha256(bytes));
  expect((await fetch(`${s3.endpoint}/${s3.bucket}/data/files/${key}`)).status).toBe(403);
  expect((await visitor.get(`/uploads/..%2Ffiles%2F${key}`)).status).toBe(404);
  for (const folder of ['files', 'public'])
    expect(await hashesIn(product.dataDir, folder)).toEqual({});
});

test('media is uploaded, served, replaced and deleted as on disk, from either editor', async () => {
  const image = await addMedia(admin, { name: 'Ölçüm.png', bytes: await samplePng(800, 400) });
  expect(await copiesOf(image)).toHaveLength(2);
  expect((await visitor.get(image.formats.thumbnail.url)).status).toBe(200);
  const { headers, bytes } = await visitor.get(image.url);
  const etag = headers.get('ETag');
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/png',
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });
  expect((await visitor.get(image.url, withHeaders({ 'If-None-Match': etag }))).status).toBe(304);
  const tail = withHeaders({ Range: 'bytes=-10', 'If-Range': etag });
  expect((await visitor.get(image.url, tail)).bytes).toEqual(bytes.subarray(-10));

  const files = { name: 'b.png', bytes: await samplePng() };
  await bodyOf(admin.post(`/cms/upload?id=${image.id}`, multipart({ files })));
  const replaced = await visitor.get(image.url, tail);
  expect(replaced.status).toBe(200);
  expect(replaced.bytes).not.toEqual(bytes);
  await expect.poll(() => copiesOf(image)).toHaveLength(1);

  const file = { name: 'a.pdf', bytes: samplePdf() };
  const paper = await bodyOf(admin.post('/api/media', multipart({ file })));
  expect((await visitor.get(paper.url)).bytes).toEqual(file.bytes);
  await bodyOf(admin.delete(`/cms/upload/files/${image.id}`));
  await bodyOf(admin.delete(`/api/media/${paper.id}`));
  for (const { url } of [image, paper])
    await expect.poll(async () => (await visitor.get(url)).status).toBe(404);
});

test('a preview, the site and its export get their images', async () => {
  const values = { ...showing(await addImage(admin)), title: 'Resimli' };
  const { urls } = await bodyOf(admin.post('/api/previews', { values }));
  const inPreview = await admin.get(pictureIn(await bodyOf(admin.get(urls.tr))));
  expect(inPreview.headers.get('Content-Type')).toBe('image/webp');

  const { slug } = await addRecord(admin, 'items', { ...values, status: 'published' });
  await expect.poll(() => siteState(admin)).toBe('live');
  const dir = path.join(await newFolder(), 'site');
  expect((await mihenk(product, ['export-site', dir], env)).code).toBe(0);
  const picture = pictureIn(await readFile(path.join(dir, slug, 'index.html'), 'utf8'));
  expect(await readFile(path.join(dir, picture))).toEqual(inPreview.bytes);
  const { revision } = JSON.parse(await readFile(path.join(dir, 'mihenk-site.json'), 'utf8'));
  await expect.poll(() => host.calls.at(-1).revision).toBe(revision);
});

test('a large file arrives whole, and a reader who leaves frees the connection', async () => {
  const bytes = Buffer.concat([samplePdf(), randomBytes(40_000_000)]);
  const { id, sha256: hash } = await addDraft(admin, firm.id, { file: { name: 'a.pdf', bytes } });
  const address = `${product.url}/api/documents/${id}/file`;
  const downloads = () => line.requests().filter((each) => /^GET .*\/files\/./.test(each));
  const cookie = [...admin.cookies].map((pair) => pair.join('=')).join('; ');
  line.cut();
  line.mend();
  const answers = await Promise.all([1, 2, 3].map(() => fetch(address, withHeaders({ cookie }))));
  expect(downloads()).toHaveLength(3);
  for (const { body } of answers) await body.cancel();
  await expect.poll(downloads, { timeout: 15_000 }).toEqual([]);
  expect(sha256((await admin.get(address)).bytes)).toBe(hash);
});

test('with the storage away, pages are served, files answer 503, and all of it recovers', async () => {
  const [image, unwanted] = [await addImage(admin), await addImage(admin)];
  const draft = await addDraft(admin, firm.id);
  const png = { name: 'a.png', bytes: await samplePng() };
  const file = { name: 'a.pdf', bytes: samplePdf() };
  const attempts = async () =>
    [
      await visitor.get(image.url),
      await admin.get(`/api/documents/${draft.id}/file`),
      await admin.get(`/api/documents/bulk-download?ids=${draft.id}`),
      await admin.post('/api/documents', multipart({ organizationId: firm.id, file })),
      await admin.post('/api/media?purpose=logo', multipart({ file: png })),
      await admin.post('/cms/upload', multipart({ files: png })),
    ].map(({ status }) => status);

  line.cut();
  onTestFinished(line.mend);
  expect(await attempts()).toEqual(Array(6).fill(503));
  expect((await auditOf(admin, draft.id, 'document')).join()).not.toContain('download');
  expect(await probe(admin, 'storage')).toMatchObject({
    state: 'failed',
    reason: expect.stringContaining('S3_URL'),
  });
  await bodyOf(admin.delete(`/api/media/${unwanted.id}`));
  const { slug } = await addRecord(admin, 'items', { ...showing(image), status: 'published' });
  await expect.poll(() => siteState(admin)).toBe('failed');
  expect((await visitor.get('/')).status).toBe(200);
  expect(await readdir(path.join(product.dataDir, 'tmp'))).toEqual([]);

  line.mend();
  expect(await attempts()).toEqual([200, 200, 200, 201, 201, 201]);
  expect((await probe(admin, 'storage')).reason).toBeNull();
  // Wakes the sweep, which would otherwise come within a minute.
  await bodyOf(admin.delete(`/api/documents/${draft.id}`));
  await expect.poll(() => copiesOf(unwanted)).toEqual([]);
  await expect.poll(() => siteState(admin)).toBe('live');
  expect(pictureIn(await bodyOf(visitor.get(`/${slug}`)))).toMatch(/\.webp$/);
});

test('a second instance spares an upload in flight, and the host hears of each release once', async () => {
  const listing = { file_key: 'in-flight', remove_after: minutesAgo(-60) };
  await withDatabase(product, (db) => db('loose_files').insert(listing));
  const object = { Bucket: s3.bucket, Key: 'data/files/in-flight', Body: 'x' };
  await s3.client.send(new PutObjectCommand(object));
  const second = await startProduct({
    env: { ...env, DATABASE_URL: product.databaseUrl, PUBLIC_URL: product.url },
  });
  onTestFinished(() => second.stop());
  const there = await signIn(second.url, product.admin);
  expect(await namesIn(s3, 'data/files/')).toContain('in-flight');

  await addRecord(there, 'regions');
  for (const client of [admin, there]) await expect.poll(() => siteState(client)).toBe('live');
  await expect.poll(async () => (await probe(admin, 'redeploy')).state).toBe('ok');
  const revisions = host.calls.map(({ revision }) => revision);
  expect(revisions).toEqual([...new Set(revisions)].sort((a, b) => a - b));
  const { headers, body, ...call } = host.calls.at(-1);
  const timestamp = headers['x-mihenk-timestamp'];
  const signed = createHmac('sha256', env.REDEPLOY_SECRET).update(`${timestamp}.${body}`);
  expect(headers['x-mihenk-signature']).toBe(`sha256=${signed.digest('hex')}`);
  expect(Math.abs(Date.now() / 1000 - timestamp)).toBeLessThan(300);
  expect(headers.authorization).toBe(`Basic ${btoa('deploy:p@ss')}`);
  expect(call).toMatchObject({ event: 'site.released', site: product.url });
});

test('a delivery that fails is shown and outlives a crash, whose loose files are swept', async () => {
  host.calls.length = 0;
  host.statuses = Array(20).fill(307);
  await addRecord(admin, 'regions');
  await expect
    .poll(() => probe(admin, 'redeploy'), { interval: 500 })
    .toMatchObject({ state: 'failed', reason: expect.stringContaining('answered 307') });
  expect(product.output()).toContain('redeploy failed');
  expect(product.output()).not.toContain('token=private');
  await product.kill();
  host.statuses = [];

  await product.restart();
  expect(await namesIn(s3, 'data/files/')).not.toContain('in-flight');
  await expect.poll(() => host.calls.at(-1).status).toBe(204);
  expect(new Set(host.calls.map(({ id, url }) => `${id} ${url}`)).size).toBe(1);
  await expect.poll(async () => (await probe(admin, 'redeploy')).state).toBe('ok');
});

test('a start is refused in one line unless the storage works and is that of the data', async () => {
  await product.kill();
  const expectRefusal = async (place, changes, reason) => {
    const PORT = String(await freePort());
    expect(await mihenk(place, ['start'], { ...env, PORT, ...changes })).toEqual({
      code: 1,
      output: expect.stringMatching(`^(Starting the server…\n)?.*${reason}.*$`),
    });
  };
  await expectRefusal(product, { S3_URL: 's3://mistyped' }, 'Create the bucket');
  await expectRefusal(product, { AWS_SECRET_ACCESS_KEY: 'wrong' }, 'AWS_SECRET_ACCESS_KEY');
  await expectRefusal(product, { S3_URL: undefined }, 'S3_URL is not set.*restore');
  await expectRefusal(product, { S3_URL: `s3://${s3.bucket}/other` }, 'not the place.*restore');
  await expectRefusal(await newPlace(), {}, 'holds the files of other data');
  line.cut();
  await expectRefusal(product, {}, 'that the server is running');
});
