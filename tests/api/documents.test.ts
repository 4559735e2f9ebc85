import { createHash } from 'node:crypto';
import contentDisposition from 'content-disposition';
import { expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addCustomer, addDraft, addReleased, addStaff, statusesOf } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const staff = (await addStaff(admin, 'manager')).client;
const idsFor = async (client, query = '') =>
  (await bodyOf(client.get(`/api/documents${query}`))).items.map(({ id }) => id);

test('a released report reaches its customer byte for byte, under its own name', async () => {
  const { client, organizationId, email, id: customerId } = await addCustomer(admin);
  const file = { name: 'Ölçüm Raporu İ.pdf', bytes: samplePdf() };
  const draft = await addDraft(staff, organizationId, {
    file,
    method: 'UT',
    reportNumber: unique('R'),
  });
  expect(draft).toMatchObject({
    status: 'draft',
    revision: 1,
    name: file.name,
    type: 'report',
    sha256: createHash('sha256').update(file.bytes).digest('hex'),
  });
  expect(await idsFor(client)).toEqual([]);
  expect((await client.get(`/api/documents/${draft.id}/file`)).status).toBe(404);

  expect((await staff.post(`/api/documents/${draft.id}/release`)).body).toMatchObject({
    status: 'final',
    verificationCode: draft.verificationCode,
  });
  const download = await client.get(`/api/documents/${draft.id}/file`);
  expect(download.bytes.equals(file.bytes)).toBe(true);
  expect(download.headers.get('cache-control')).toBe('no-store');
  expect(
    contentDisposition.parse(download.headers.get('content-disposition')).parameters.filename,
  ).toBe(file.name);
  expect((await product.mail.waitForMail(email, /dökümanınız hazır/)).text).toContain(
    draft.reportNumber,
  );
  const { items } = await bodyOf(admin.get(`/api/audit-events?recordId=${draft.id}`));
  // Another test may zip every company's documents.
  expect(items.filter(({ details }) => !details.zip)).toMatchObject([
    { action: 'document.downloaded', actorId: customerId },
    { action: 'document.released' },
    { action: 'document.created' },
  ]);
});

test('another company’s customer cannot tell a report from one that does not exist', async () => {
  const [owner, outsider] = [await addCustomer(admin), await addCustomer(admin)];
  const { id, name } = await addReleased(staff, owner.organizationId, { name: unique('Gizli') });
  for (const ending of ['', '/file']) {
    const missing = await outsider.client.get(`/api/documents/no-such${ending}`);
    expect(await outsider.client.get(`/api/documents/${id}${ending}`)).toMatchObject({
      status: 404,
      body: missing.body,
    });
    expect((await createClient(product.url).get(`/api/documents/${id}${ending}`)).status).toBe(401);
  }
  for (const query of ['', `?q=${name}`, `?organizationId=${owner.organizationId}`]) {
    expect((await outsider.client.get(`/api/documents${query}`)).body).toMatchObject({
      items: [],
      total: 0,
    });
  }
  expect((await outsider.client.get('/api/organizations')).body.items).toMatchObject([
    { id: outsider.organizationId },
  ]);
});

test('a document for one person stays closed to colleagues, even once that person is deleted', async () => {
  const reader = await addCustomer(admin);
  const { organizationId } = reader;
  const colleague = await addCustomer(admin, { organizationId });
  const { id } = await addReleased(staff, organizationId, { customerId: reader.id });
  expect([await idsFor(reader.client), await idsFor(colleague.client)]).toEqual([[id], []]);
  expect((await admin.get(`/api/outbox?q=${colleague.email} dokuman`)).body.total).toBe(0);

  await bodyOf(staff.delete(`/api/customers/${reader.id}`));
  expect(await idsFor(colleague.client)).toEqual([]);
  const outsider = await addCustomer(admin);
  const refused = await staff.post(
    '/api/documents',
    multipart({ organizationId, customerId: outsider.id, name: 'x' }),
  );
  expect(refused.body.error.code).toBe('customer_elsewhere');
});

test('a draft may wait for its file; release happens once, and freezes it', async () => {
  const { organizationId, client } = await addCustomer(admin);
  const { id } = await bodyOf(
    staff.post('/api/documents', multipart({ organizationId, name: 'Bekleyen rapor' })),
  );
  const put = (bytes) =>
    staff.put(`/api/documents/${id}/file`, multipart({ file: { name: 'RAPOR.PDF', bytes } }));
  const release = () => staff.post(`/api/documents/${id}/release`);
  expect((await release()).body.error.code).toBe('file_missing');

  const signed = samplePdf();
  await bodyOf(put(samplePdf()));
  expect((await put(signed)).body.fileName).toBe('RAPOR.PDF');
  expect(statusesOf(await Promise.all([release(), release(), release()]))).toEqual([200, 409, 409]);
  expect((await put(samplePdf())).status).toBe(409);
  expect((await staff.delete(`/api/documents/${id}`)).status).toBe(409);
  expect((await client.get(`/api/documents/${id}/file`)).bytes.equals(signed)).toBe(true);
});

test('one report number is taken once, and 50 parallel writes all succeed', async () => {
  const { organizationId } = await addCustomer(admin);
  const create = (reportNumber) =>
    staff.post(
      '/api/documents',
      multipart({ organizationId, reportNumber, file: { name: 'a.pdf', bytes: samplePdf() } }),
    );
  const same = unique('R');
  expect(statusesOf(await Promise.all([1, 2, 3].map(() => create(same))))).toEqual([201, 409, 409]);
  expect(
    statusesOf(await Promise.all(Array.from({ length: 50 }, () => create(unique('R'))))),
  ).toEqual(Array(50).fill(201));
  expect((await staff.get(`/api/documents?organizationId=${organizationId}`)).body.total).toBe(51);
});

test.each([
  ['rapor.pdf', '<html><script>alert(1)</script>', 'file_content'],
  ['rapor.png', samplePdf(), 'file_content'],
  ['rapor.html', samplePdf(), 'file_type'],
  ['rapor.pdf', '', 'file_empty'],
])('%s with the wrong content is refused by name', async (name, bytes, code) => {
  const { organizationId } = await addCustomer(admin);
  const { status, body } = await staff.post(
    '/api/documents',
    multipart({ organizationId, file: { name, bytes } }),
  );
  expect([status, body.error.code]).toEqual([400, code]);
  expect(body.error.message).toContain(name);
});

test('files are taken as people really save them', async () => {
  const { organizationId } = await addCustomer(admin);
  const nameOf = async (name, bytes = samplePdf()) =>
    (await addDraft(staff, organizationId, { file: { name, bytes } })).fileName;
  expect(await nameOf('Ölçüm İ.pdf'.normalize('NFD'))).toBe('Ölçüm İ.pdf');
  expect(await nameOf('../../raporlar/12" boru.pdf')).toBe('12" boru.pdf');
  expect(await nameOf('tarama.pdf', Buffer.concat([Buffer.from('\r\n\r\n'), samplePdf()]))).toBe(
    'tarama.pdf',
  );
});

test('a download can be resumed', async () => {
  const { organizationId, client } = await addCustomer(admin);
  const bytes = samplePdf();
  const { id } = await addReleased(staff, organizationId, { file: { name: 'a.pdf', bytes } });
  const range = (value) => client.get(`/api/documents/${id}/file`, { headers: { Range: value } });
  const rest = await range('bytes=100-');
  expect([rest.status, rest.headers.get('content-range')]).toEqual([
    206,
    `bytes 100-${bytes.length - 1}/${bytes.length}`,
  ]);
  expect(rest.bytes.equals(bytes.subarray(100))).toBe(true);
  expect((await range(`bytes=${bytes.length}-`)).status).toBe(416);
});
