import { dayIn } from '@mihenk/shared/dates';
import { groupedCode } from '@mihenk/shared/verification-code';
import QRCode from 'qrcode';
import { expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import {
  addCorrection,
  addCustomer,
  addDraft,
  addOrganization,
  addReleased,
  addStaff,
  statusesOf,
} from './support/people';
import { addJob, addProject } from './support/projects';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const manager = await addStaff(admin, 'manager');
const staff = manager.client;
const customer = await addCustomer(admin);
const { organizationId } = customer;
const visitor = createClient(product.url);

const take = (step, { id }, body) => staff.post(`/api/documents/${id}/${step}`, body);
const edit = ({ id }, changes) => staff.patch(`/api/documents/${id}`, changes);
const verify = (code) => visitor.get(`/api/verify/${encodeURIComponent(code)}`);
async function stateOf({ verificationCode }) {
  const { status, body } = await verify(verificationCode);
  return body.state ?? status;
}

test('a code tells what was issued and nothing else, however it is typed, and knows no draft', async () => {
  const draft = await addDraft(staff, organizationId, { reportNumber: unique('R') });
  const code = draft.verificationCode;
  expect(await verify(code)).toMatchObject({ status: 404, body: (await verify('NOSUCH')).body });
  await take('release', draft);
  for (const typed of [
    code,
    groupedCode(code).toLowerCase(),
    ` ${code.slice(0, 9)} –\n${code.slice(9)}`,
  ]) {
    expect((await verify(typed)).body).toEqual({
      state: 'valid',
      reportNumber: draft.reportNumber,
      revision: 1,
      issuedOn: dayIn('Europe/Istanbul'),
      sha256: draft.sha256,
    });
  }
});

test('a QR image of the link is there before the file is', async () => {
  const draft = await bodyOf(
    staff.post('/api/documents', multipart({ organizationId, name: 'Bekleyen' })),
  );
  const link = `${product.url}/verify?code=${draft.verificationCode}`;
  const look = { errorCorrectionLevel: 'Q', scale: 10 };
  const png = await staff.get(`/api/documents/${draft.id}/qr`);
  expect(png.bytes.equals(await QRCode.toBuffer(link, look))).toBe(true);
  const svg = await staff.get(`/api/documents/${draft.id}/qr?format=svg`);
  expect(svg.body).toBe(await QRCode.toString(link, { ...look, type: 'svg' }));
  expect((await staff.get(`/api/documents/${draft.id}/qr?revision=2`)).status).toBe(404);
});

test('customers keep the released revision until its correction is released, and then have both', async () => {
  const [older, newer] = [samplePdf(), samplePdf()];
  const first = await addReleased(staff, organizationId, {
    reportNumber: unique('R'),
    file: { name: 'a.pdf', bytes: older },
  });
  const read = (ending = '') => customer.client.get(`/api/documents/${first.id}${ending}`);
  const asIssued = (await read()).body;
  expect((await take('revisions', first, multipart({ reason: ' ' }))).status).toBe(400);
  const second = await bodyOf(take('revisions', first, multipart({ reason: 'Kalınlık değeri' })));
  expect(second).toMatchObject({
    status: 'final',
    revision: 2,
    releasedRevision: 1,
    reportNumber: first.reportNumber,
    sha256: null,
  });
  expect((await take('release', first)).body.error.code).toBe('file_missing');
  await staff.put(
    `/api/documents/${first.id}/file`,
    multipart({ file: { name: 'b.pdf', bytes: newer } }),
  );

  expect([await stateOf(first), await stateOf(second)]).toEqual(['valid', 404]);
  expect((await read()).body).toEqual(asIssued);
  expect((await read('/revisions')).body.total).toBe(1);
  expect((await read('/file?revision=2')).status).toBe(404);
  // Not the file that was looked at.
  expect((await take('release', first, { updatedAt: second.updatedAt })).body.error.code).toBe(
    'stale',
  );

  await bodyOf(take('release', first));
  expect([await stateOf(first), await stateOf(second)]).toEqual(['superseded', 'valid']);
  expect((await read('/revisions')).body.items).toMatchObject([
    {
      revision: 2,
      state: 'valid',
      reason: 'Kalınlık değeri',
      uploadedBy: null,
      releasedByName: null,
    },
    { revision: 1, state: 'superseded', reason: null },
  ]);
  expect((await staff.get(`/api/documents/${first.id}/revisions`)).body.items[0]).toMatchObject({
    uploadedBy: manager.id,
    releasedByName: manager.fullName,
  });
  expect([(await read('/file')).bytes, (await read('/file?revision=1')).bytes]).toEqual([
    newer,
    older,
  ]);
  expect((await product.mail.waitForMail(customer.email, /Revize/)).text).toContain(
    'Kalınlık değeri',
  );
});

test('of parallel corrections one wins, and only a draft one can be discarded', async () => {
  const report = await addDraft(staff, organizationId);
  const revise = () =>
    take(
      'revisions',
      report,
      multipart({ reason: 'x', file: { name: 'a.pdf', bytes: samplePdf() } }),
    );
  const discard = () => staff.delete(`/api/documents/${report.id}/revisions/draft`);
  expect([(await revise()).status, (await discard()).status]).toEqual([409, 409]);
  await take('release', report);
  expect(statusesOf(await Promise.all([1, 2, 3, 4].map(revise)))).toEqual([201, 409, 409, 409]);
  expect((await discard()).body).toMatchObject({ revision: 1, sha256: report.sha256 });
  expect([(await discard()).status, await stateOf(report)]).toEqual([409, 'valid']);
});

test('a withdrawn report is hidden and kept, and returns only by a release', async () => {
  const report = await addReleased(staff, organizationId);
  const after = async (step) => {
    const { status, body } = await take(step, report);
    const seen = await customer.client.get(`/api/documents/${report.id}/file`);
    return [body.status ?? status, await stateOf(report), seen.status];
  };
  expect(await after('unsuspend')).toEqual([409, 'valid', 200]);
  expect(await after('archive')).toEqual(['archived', 'valid', 200]);
  expect(await after('unarchive')).toEqual(['final', 'valid', 200]);
  expect(await after('suspend')).toEqual(['suspended', 'withdrawn', 404]);
  for (const step of ['archive', 'release'])
    expect(await after(step)).toEqual([409, 'withdrawn', 404]);
  expect(await after('unsuspend')).toEqual(['draft', 'withdrawn', 404]);
  expect(await after('archive')).toEqual([409, 'withdrawn', 404]);

  const file = { name: 'a.pdf', bytes: samplePdf() };
  expect((await staff.put(`/api/documents/${report.id}/file`, multipart({ file }))).status).toBe(
    409,
  );
  expect((await staff.delete(`/api/documents/${report.id}`)).status).toBe(409);
  expect(await after('release')).toEqual(['final', 'valid', 200]);
  expect((await staff.get(`/api/documents/${report.id}`)).body.releasedAt).toBe(report.releasedAt);

  await take('suspend', report);
  await addCorrection(staff, report.id);
  expect(await after('release')).toEqual(['final', 'withdrawn', 200]);
});

test('a batch is released whole or not at all, with one mail for each reader', async () => {
  const reader = await addCustomer(admin);
  const company = reader.organizationId;
  const colleague = await addCustomer(admin, { organizationId: company });
  const drafts = [
    await addDraft(staff, company, { name: 'Birinci' }),
    await addDraft(staff, company, { name: 'İkinci' }),
    await addDraft(staff, company, { name: 'Kişiye özel', customerId: reader.id }),
    await addDraft(staff, organizationId, { name: 'Başka firmanın' }),
  ];
  const ids = drafts.map(({ id }) => id);
  const release = (some) => staff.post('/api/documents/release', { ids: some });
  const empty = await bodyOf(
    staff.post('/api/documents', multipart({ organizationId, name: 'Dosyasız' })),
  );
  const { error } = (await release([...ids, empty.id])).body;
  expect([Object.keys(error.fields), await stateOf(drafts[0])]).toEqual([[empty.id], 404]);
  expect(error.message).toContain('Dosyasız');
  await edit(drafts[1], { method: 'UT' });
  const updatedAt = Object.fromEntries(drafts.map((draft) => [draft.id, draft.updatedAt]));
  const stale = await staff.post('/api/documents/release', { ids, updatedAt });
  expect(Object.keys(stale.body.error.fields)).toEqual([ids[1]]);

  expect(statusesOf(await Promise.all([release(ids), release(ids.toReversed())]))).toEqual([
    200, 409,
  ]);
  for (const [{ email }, count] of [
    [reader, 3],
    [colleague, 2],
  ]) {
    const { subject, text } = await product.mail.waitForMail(email, /dökümanınız/);
    expect(subject).toBe(`${count} yeni dökümanınız hazır`);
    expect([text.includes('Kişiye özel'), text.includes('Başka')]).toEqual([count === 3, false]);
    expect((await admin.get(`/api/outbox?q=${email} dokuman`)).body.total).toBe(1);
  }
});

test('a project, job or person must be the company’s own', async () => {
  const [project, other] = [
    await addProject(staff, organizationId),
    await addProject(staff, organizationId),
  ];
  const job = await addJob(staff, project.id);
  const foreign = await addProject(staff, (await addOrganization(admin)).id);
  const draft = await addDraft(staff, organizationId, { jobId: job.id });
  expect(draft).toMatchObject({
    projectId: project.id,
    projectCode: project.code,
    uploadedByName: manager.fullName,
  });

  for (const [changes, field] of [
    [{ projectId: foreign.id }, 'projectId'],
    [{ organizationId: foreign.organizationId }, 'projectId'],
    [{ jobId: (await addJob(staff, foreign.id)).id }, 'jobId'],
    [{ projectId: other.id, jobId: job.id }, 'jobId'],
    [{ customerId: manager.id }, 'customerId'],
  ]) {
    expect(Object.keys((await edit(draft, changes)).body.error.fields)).toEqual([field]);
  }
  expect((await edit(draft, { projectId: other.id })).body).toMatchObject({
    projectId: other.id,
    jobId: null,
  });
  expect((await edit(draft, { jobId: job.id })).body.projectId).toBe(project.id);
});

test('release freezes the number and the company, and the rest can still be put right', async () => {
  const taken = await addDraft(staff, organizationId, { reportNumber: unique('R') });
  const draft = await addDraft(staff, organizationId);
  const reportNumber = unique('R');
  expect((await edit(draft, { reportNumber: taken.reportNumber })).body.error.code).toBe(
    'report_number_taken',
  );
  await bodyOf(edit(draft, { reportNumber, updatedAt: draft.updatedAt }));
  expect((await edit(draft, { name: 'Geç', updatedAt: draft.updatedAt })).body.error.code).toBe(
    'stale',
  );

  await take('release', draft);
  await addCorrection(staff, draft.id);
  for (const changes of [
    { reportNumber: unique('R') },
    { reportNumber: null },
    { organizationId: (await addOrganization(admin)).id },
  ])
    expect((await edit(draft, changes)).body.error.code).toBe('frozen_by_release');
  const changes = {
    reportNumber,
    organizationId,
    name: 'Yeni ad',
    method: 'RT',
    type: 'certificate',
  };
  expect((await edit(draft, changes)).body).toMatchObject(changes);
});

test.each([
  ['deleted', (path) => staff.delete(path)],
  [
    'moved',
    async (path) => staff.patch(path, { organizationId: (await addOrganization(admin)).id }),
  ],
])('saving the form does not open a document whose one reader was %s', async (_, lose) => {
  const reader = await addCustomer(admin, { organizationId });
  const report = await addReleased(staff, organizationId, { customerId: reader.id });
  await bodyOf(lose(`/api/customers/${reader.id}`));
  const after = async (changes) => {
    const { isPersonal, customerId } = await bodyOf(edit(report, changes));
    return [
      isPersonal,
      customerId,
      (await customer.client.get(`/api/documents/${report.id}`)).status,
    ];
  };
  expect(await after({ name: 'Yeni ad' })).toEqual([true, null, 404]);
  expect(await after({ name: 'Başka ad', customerId: null })).toEqual([true, null, 404]);
  expect(await after({ isPersonal: false })).toEqual([false, null, 200]);
});
