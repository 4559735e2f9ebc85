import sharp from 'sharp';
import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { withDatabase } from './support/database';
import { addDraftOn, addItem, addReportOn, cover, inDays } from './support/equipment';
import { addFinding, answer, samplePhoto } from './support/findings';
import {
  addCorrection,
  addCustomer,
  addDraft,
  addOrganization,
  addReleased,
  IN_ENGLISH,
  statusesOf,
} from './support/people';

const product = await sharedProduct();
const staff = await signIn(product.url, product.admin);
const customer = await addCustomer(staff);
const { organizationId } = customer;
const colleague = await addCustomer(staff, { organizationId });
const stranger = await addCustomer(staff);

const take = (step, { id }, body) => staff.post(`/api/findings/${id}/${step}`, body);
const read = (client, { id }) => client.get(`/api/findings/${id}`);
const codeOf = async (request) => (await request).body.error?.code;
const photoOf = ({ id, entries }) => `/api/findings/${id}/answers/${entries[0].id}/photo`;
async function textsOf(client, query) {
  const { items } = await bodyOf(client.get(`/api/findings?${new URLSearchParams(query)}`));
  return items.map(({ text }) => text);
}
async function aFinding(fields) {
  return addFinding(staff, (await addReleased(staff, organizationId)).id, fields);
}
const recipientsOf = (words) =>
  withDatabase(product, (db) =>
    db('outbox_mails').whereLike('subject', `%${words}%`).orderBy('recipient').pluck('recipient'),
  );

test('a finding is answered, sent back, answered again, closed and reopened, and each side is told', async () => {
  const text = unique('Kanca mandalı <b>kırık</b>');
  const finding = await aFinding({ text, deadline: inDays(-1) });
  expect(finding).toMatchObject({ state: 'open', isOverdue: true, entries: [] });
  expect(await codeOf(take('send-back', finding, { note: 'Erken' }))).toBe('finding_not_answered');
  expect(await codeOf(take('reopen', finding, { note: 'Erken' }))).toBe('finding_not_closed');
  expect((await answer(customer.client, finding, { note: ' ' })).status).toBe(400);

  const answered = await bodyOf(answer(customer.client, finding, { note: 'Mandal değişti' }));
  expect(answered).toMatchObject({ state: 'answered', isOverdue: false });
  const { email } = await bodyOf(staff.get('/api/settings'));
  const notice = await product.mail.waitForMail(email ?? product.admin.email, RegExp(finding.id));
  expect(notice.text).toContain('Mandal değişti');
  expect(notice.html).not.toContain('<b>');
  expect(notice.links).toContain(`${product.url}/admin/findings?id=${finding.id}`);

  expect(await codeOf(take('close', finding, { updatedAt: finding.updatedAt }))).toBe('stale');
  expect((await take('send-back', finding, {})).status).toBe(400);
  const note = unique('Fotoğraf eksik');
  expect(await bodyOf(take('send-back', finding, { note, deadline: inDays(0) }))).toMatchObject({
    state: 'open',
    deadline: inDays(0),
    isOverdue: false,
  });
  expect((await product.mail.waitForMail(colleague.email, RegExp(note))).links).toContain(
    `${product.url}/portal/findings?id=${finding.id}`,
  );

  await bodyOf(answer(colleague.client, finding));
  expect(statusesOf(await Promise.all([take('close', finding), take('close', finding)]))).toEqual([
    200, 409,
  ]);
  await product.mail.waitForMail(customer.email, /Bulgu kapatıldı/);
  expect(await codeOf(answer(customer.client, finding))).toBe('finding_closed');
  expect(await codeOf(staff.patch(`/api/findings/${finding.id}`, { text }))).toBe('finding_closed');
  expect(await codeOf(staff.delete(`/api/findings/${finding.id}`))).toBe('finding_is_kept');

  const reopened = await bodyOf(take('reopen', finding, { note: 'Yine kırık' }));
  expect(new Set(reopened.entries.map(({ authorName }) => Boolean(authorName)))).toEqual(
    new Set([true]),
  );
  const { entries } = await bodyOf(read(customer.client, finding));
  expect(entries.map(({ step, authorName }) => [step, authorName])).toEqual([
    ['answer', customer.fullName],
    ['sendBack', null],
    ['answer', colleague.fullName],
    ['close', null],
    ['reopen', null],
  ]);
  const log = await bodyOf(staff.get(`/api/audit-events?recordId=${finding.id}`));
  expect(log.items.map(({ recordName }) => recordName)).toEqual(Array(6).fill(text));
});

test('a customer has a finding, its photo and its mail only while the report is theirs to read', async () => {
  const name = unique('Personal');
  const report = await addDraft(staff, organizationId, { name, customerId: customer.id });
  const finding = await addFinding(staff, report.id, { deadline: inDays(-3) });
  expect(finding).toMatchObject({ isIssued: false, isOverdue: false });
  async function expectHidden(client, as = {}, photo) {
    const query = new URLSearchParams({ documentId: report.id, ...as });
    expect((await client.get(`/api/findings/${finding.id}?${query}`)).status).toBe(404);
    expect(await textsOf(client, query)).toEqual([]);
    const counts = await bodyOf(client.get(`/api/findings/counts?${query}`));
    expect(counts).toEqual({ open: 0, overdue: 0, answered: 0, closed: 0 });
    if (photo) expect((await client.get(`${photo}?${query}`)).status).toBe(404);
    if (client !== staff) expect((await answer(client, finding)).status).toBe(404);
  }
  await expectHidden(customer.client);

  await bodyOf(staff.post(`/api/documents/${report.id}/release`));
  const released = await product.mail.waitForMail(customer.email, RegExp(name));
  expect(released.text).toContain('Giderilmesi gereken bulgular var');
  const photo = photoOf(await bodyOf(answer(customer.client, finding, { file: samplePhoto() })));
  expect((await customer.client.get(photo)).status).toBe(200);
  await expectHidden(colleague.client, {}, photo);
  await expectHidden(stranger.client, {}, photo);
  await expectHidden(staff, { as: organizationId }, photo);
  await bodyOf(take('send-back', finding, { note: 'Bir daha' }));
  expect(await recipientsOf(name)).toEqual([customer.email]);

  await bodyOf(staff.post(`/api/documents/${report.id}/suspend`));
  await expectHidden(customer.client, {}, photo);
  await bodyOf(take('close', finding));
  expect(await recipientsOf(name)).toEqual([customer.email]);
});

test('findings added to a released report in one sitting are announced once', async () => {
  const name = unique('Sitting');
  const { id } = await addReleased(staff, organizationId, { name });
  await addFinding(staff, id);
  await addFinding(staff, id);
  expect((await recipientsOf(name)).sort()).toEqual([customer.email, colleague.email].sort());
});

test('a phone’s photo is kept upright, smaller and without its metadata; other files are refused', async () => {
  const finding = await aFinding();
  const taken = await sharp({
    create: { width: 4000, height: 3000, channels: 3, background: 'gray' },
  })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '41/1 0/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
  for (const [name, bytes, code] of [
    ['IMG_1.HEIC', heic, 'photo_heic'],
    ['renamed.jpg', heic, 'photo_heic'],
    ['report.pdf', samplePdf(), 'file_type'],
    ['drawing.png', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'file_content'],
    ['empty.jpg', '', 'file_empty'],
    ['cut.jpg', taken.subarray(0, 9000), 'photo_unreadable'],
    ['large.jpg', Buffer.alloc(20 * 1024 ** 2 + 1), 'file_too_large'],
  ]) {
    const { body } = await answer(customer.client, finding, { file: { name, bytes } }, IN_ENGLISH);
    expect(body.error, name).toMatchObject({ code, fields: { file: expect.any(String) } });
  }
  expect((await read(staff, finding)).body.entries).toEqual([]);

  const file = { name: 'Ölçüm İ.JPG', bytes: taken };
  const answered = await bodyOf(answer(customer.client, finding, { file }));
  const { headers, bytes } = await staff.get(photoOf(answered));
  expect(headers.get('content-type')).toBe('image/jpeg');
  expect(headers.get('content-security-policy')).toContain('sandbox');
  expect(headers.get('cache-control')).toBe('no-store');
  const { width, height, exif } = await sharp(bytes).metadata();
  expect({ width, height, exif }).toEqual({ width: 1920, height: 2560, exif: undefined });
  const other = await aFinding();
  expect((await staff.get(photoOf({ ...answered, id: other.id }))).status).toBe(404);
});

test('answers sent at once are all kept, up to twenty in a row', async () => {
  const finding = await aFinding();
  const sent = await Promise.all(
    Array.from({ length: 21 }, () => answer(customer.client, finding)),
  );
  expect(statusesOf(sent)).toEqual([...Array(20).fill(201), 409]);
  await bodyOf(take('send-back', finding, { note: 'Tek yanıt yeter' }));
  expect((await answer(customer.client, finding)).status).toBe(201);
});

test('each side’s list begins with what waits for it, and an item has its own findings and the report’s', async () => {
  const company = stranger.organizationId;
  const crane = await addItem(staff, company, { name: 'Köprülü Vinç' });
  const tank = await addItem(staff, company, { name: 'Hava Tankı' });
  const { id } = await addReportOn(staff, company, [
    { equipmentId: crane.id },
    { equipmentId: tank.id },
  ]);
  const add = (text, days, fields) =>
    addFinding(staff, id, { text, deadline: inDays(days), ...fields });
  await take('close', await add('Kapalı', -9, { equipmentId: tank.id }));
  await add('Çelik halat', 20, { equipmentId: crane.id, severity: 'critical' });
  await add('Geciken', -2);
  await answer(stranger.client, await add('Yanıtlı', 30, { equipmentId: tank.id }));

  const own = (query) => textsOf(stranger.client, query);
  expect(await own({})).toEqual(['Geciken', 'Çelik halat', 'Yanıtlı', 'Kapalı']);
  expect(await textsOf(staff, { organizationId: company })).toEqual([
    'Yanıtlı',
    'Geciken',
    'Çelik halat',
    'Kapalı',
  ]);
  expect(await own({ equipmentId: crane.id })).toEqual(['Geciken', 'Çelik halat']);
  expect(await own({ state: 'overdue' })).toEqual(['Geciken']);
  expect(await own({ severity: 'critical' })).toEqual(['Çelik halat']);
  expect(await own({ q: 'CELIK koprulu' })).toEqual(['Çelik halat']);
  expect(await own({ pageSize: 3, page: 2 })).toEqual(['Kapalı']);
  expect(await bodyOf(stranger.client.get('/api/findings/counts'))).toEqual({
    open: 2,
    overdue: 1,
    answered: 1,
    closed: 1,
  });
});

test('a finding names only an item of its report, and follows its draft', async () => {
  const [first, second] = [await addOrganization(staff), await addOrganization(staff)];
  const [covered, other] = [await addItem(staff, first.id), await addItem(staff, first.id)];
  const draft = await addDraftOn(staff, first.id, [{ equipmentId: covered.id }]);
  await expect(addFinding(staff, draft.id, { equipmentId: other.id })).rejects.toThrow(
    'finding_item_elsewhere',
  );
  await expect(addFinding(staff, 'no-such')).rejects.toThrow('finding_report_unknown');
  const finding = await addFinding(staff, draft.id, { equipmentId: covered.id });
  const edit = (changes) => staff.patch(`/api/findings/${finding.id}`, changes);
  expect(await codeOf(edit({ equipmentId: other.id }))).toBe('finding_item_elsewhere');
  expect((await edit({ severity: 'minor' })).body).toMatchObject({
    severity: 'minor',
    equipmentId: covered.id,
  });
  expect(await codeOf(edit({ text: 'Eski', updatedAt: finding.updatedAt }))).toBe('stale');

  await bodyOf(cover(staff, draft.id, []));
  expect((await read(staff, finding)).body.equipmentId).toBeNull();
  await bodyOf(staff.patch(`/api/documents/${draft.id}`, { organizationId: second.id }));
  expect((await read(staff, finding)).body.organizationId).toBe(second.id);

  const mistaken = await addFinding(staff, draft.id);
  await bodyOf(staff.delete(`/api/findings/${mistaken.id}`));
  expect(await textsOf(staff, { documentId: draft.id })).toHaveLength(1);
  await bodyOf(staff.delete(`/api/documents/${draft.id}`));
  expect((await read(staff, finding)).status).toBe(404);
});

test('an item that only a correction covers gets its findings once that is released', async () => {
  const { id: organizationId } = await addOrganization(staff);
  const { id: equipmentId } = await addItem(staff, organizationId);
  const { id } = await addReleased(staff, organizationId);
  await addCorrection(staff, id);
  await bodyOf(cover(staff, id, [{ equipmentId }]));
  await expect(addFinding(staff, id, { equipmentId })).rejects.toThrow('finding_item_unreleased');
  await bodyOf(staff.post(`/api/documents/${id}/release`));
  expect(await addFinding(staff, id, { equipmentId })).toMatchObject({ equipmentId });
});

test('a person’s answers are in their export, and outlive their erasure without name or address', async () => {
  const leaver = await addCustomer(staff, { organizationId });
  const { email } = leaver;
  const finding = await aFinding({ text: `Ayrıntı: ${email}` });
  const file = samplePhoto();
  await bodyOf(answer(leaver.client, finding, { note: `Halat yenilendi, ${email}`, file }));
  const exported = await staff.get(`/api/privacy/export?${new URLSearchParams({ email })}`);
  expect(exported.body).toContain('Halat yenilendi');

  await bodyOf(staff.post('/api/privacy/erase', { email }));
  const after = await bodyOf(read(staff, finding));
  expect(JSON.stringify(after)).not.toContain(email);
  expect(after.entries).toMatchObject([
    { authorName: null, note: expect.stringContaining('Halat yenilendi') },
  ]);
  expect((await customer.client.get(photoOf(after))).status).toBe(200);
});
