import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addDraftOn, addItem, addReportOn, cover, getItem, inDays } from './support/equipment';
import { addCorrection, addCustomer, addOrganization, addReleased } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { client: customer, organizationId } = await addCustomer(admin);

const ENTERED = { lastInspectionDate: '2023-03-05', intervalMonths: 12 };
const newItem = async (fields = ENTERED) => (await addItem(admin, organizationId, fields)).id;
const step = ({ id }, name) => bodyOf(admin.post(`/api/documents/${id}/${name}`));
const dueOf = async (id) => (await getItem(customer, id)).nextDueDate;
const historyOf = async (client, id) =>
  (await bodyOf(client.get(`/api/equipment/${id}/inspections`))).items;
const codeOf = ({ status, body }) => `${status} ${body.error?.code}`;
const reportOn = (equipmentId, inspectionDate, said) =>
  addReportOn(admin, organizationId, [{ equipmentId, inspectionDate, ...said }]);

test('releasing moves the due date, withdrawing moves it back, and an older report does neither', async () => {
  const [crane, tank] = [await newItem(), await newItem()];
  const report = await addDraftOn(admin, organizationId, [
    { equipmentId: crane, inspectionDate: '2024-02-29' },
    { equipmentId: tank, inspectionDate: '2024-02-29', nextDueDate: '2024-06-01', result: 'unfit' },
  ]);
  const dues = async () => [await dueOf(crane), await dueOf(tank)];
  const [before, after] = [
    ['2024-03-05', '2024-03-05'],
    ['2025-02-28', '2024-06-01'],
  ];
  expect(await dues()).toEqual(before);
  expect(await historyOf(customer, crane)).toEqual([]);
  for (const [name, expected] of [
    ['release', after],
    ['archive', after],
    ['suspend', before],
    ['unsuspend', before],
    ['release', after],
  ]) {
    await step(report, name);
    expect(await dues(), name).toEqual(expected);
  }
  expect(await getItem(customer, tank)).toMatchObject({
    state: 'unfit',
    lastInspectionDate: '2024-02-29',
    currentReport: { documentId: report.id },
  });

  const older = await reportOn(crane, '2023-09-01');
  expect(await dues()).toEqual(after);
  expect(await historyOf(customer, crane)).toMatchObject([
    { documentId: report.id, isCurrent: true },
    { documentId: older.id, isCurrent: false },
  ]);
  await step(report, 'suspend');
  expect(await dueOf(crane)).toBe('2024-09-01');
  expect(await historyOf(customer, crane)).toHaveLength(1);
  expect(await historyOf(admin, crane)).toMatchObject([{ state: 'withdrawn' }, { state: 'valid' }]);
  expect(codeOf(await admin.delete(`/api/equipment/${tank}`))).toBe('409 equipment_has_reports');
});

test('released results are frozen, and a correction changes them once it is released', async () => {
  const [kept, dropped] = [await newItem(), await newItem()];
  const said = [kept, dropped].map((equipmentId) => ({
    equipmentId,
    inspectionDate: '2024-01-10',
  }));
  const { id } = await addReportOn(admin, organizationId, said);
  const corrected = [{ ...said[0], result: 'unfit' }];
  expect(codeOf(await cover(admin, id, corrected))).toBe('409 results_frozen');

  const { updatedAt } = await addCorrection(admin, id);
  const coverage = (client) => bodyOf(client.get(`/api/documents/${id}/equipment`));
  expect((await coverage(admin)).items).toMatchObject(Array(2).fill({ isFrozen: false }));
  await bodyOf(cover(admin, id, corrected, { updatedAt }));
  expect(codeOf(await admin.post(`/api/documents/${id}/release`, { updatedAt }))).toBe('409 stale');
  expect((await coverage(customer)).items).toMatchObject(Array(2).fill({ result: 'fit' }));
  expect(await historyOf(customer, kept)).toMatchObject([{ result: 'fit', revision: 1 }]);

  await step({ id }, 'release');
  expect(await historyOf(customer, kept)).toMatchObject([{ result: 'unfit', revision: 2 }]);
  expect(await getItem(customer, dropped)).toMatchObject({
    nextDueDate: '2024-03-05',
    result: null,
  });
});

test('items added to a report of the old archive count at once, and can be taken off again', async () => {
  const equipmentId = await newItem();
  const { id } = await addReleased(admin, organizationId);
  await bodyOf(cover(admin, id, [{ equipmentId, inspectionDate: '2024-01-10' }]));
  expect(await dueOf(equipmentId)).toBe('2025-01-10');
  await bodyOf(cover(admin, id, []));
  expect(await dueOf(equipmentId)).toBe('2024-03-05');
});

test('a report’s dates give way to a later inspection or a new interval, but not to an edit', async () => {
  const id = await newItem();
  await reportOn(id, '2024-01-10');
  const edit = (body) => admin.patch(`/api/equipment/${id}`, body);
  for (const body of [{ nextDueDate: '2026-01-01' }, { lastInspectionDate: '2024-01-09' }])
    expect(codeOf(await edit(body))).toBe('409 dates_set_by_report');
  const wholeForm = { lastInspectionDate: '2024-01-10', nextDueDate: '2025-01-10' };
  expect((await bodyOf(edit({ ...wholeForm, intervalMonths: 6 }))).nextDueDate).toBe('2024-07-10');
  expect(await bodyOf(edit({ lastInspectionDate: '2024-05-01' }))).toMatchObject({
    nextDueDate: '2024-11-01',
    currentReport: null,
  });
  expect((await bodyOf(edit({ lastInspectionDate: '2024-01-10' }))).result).toBe('fit');
});

test('a report takes only its own company’s items, once each, with dates that can be', async () => {
  const equipmentId = await newItem();
  const other = await addOrganization(admin);
  const { id } = await addDraftOn(admin, organizationId, [{ equipmentId }]);
  for (const [items, code] of [
    [[{ equipmentId: (await addItem(admin, other.id)).id }], 'equipment_elsewhere'],
    [[{ equipmentId }, { equipmentId }], 'equipment_repeated'],
    [[{ equipmentId, inspectionDate: inDays(1) }], 'inspection_in_future'],
    [[{ equipmentId, nextDueDate: inDays(-1) }], 'due_before_inspection'],
  ]) {
    expect(codeOf(await cover(admin, id, items))).toBe(`400 ${code}`);
  }
  const moved = await admin.patch(`/api/documents/${id}`, { organizationId: other.id });
  expect(codeOf(moved)).toBe('409 report_covers_equipment');
  expect((await admin.delete(`/api/documents/${id}`)).status).toBe(204);
  expect(await historyOf(admin, equipmentId)).toEqual([]);
});

test('of reports released and withdrawn at the same time, the latest in force sets the date', async () => {
  const items = [await newItem(), await newItem()];
  const drafts = [];
  for (let month = 1; month <= 6; month += 1) {
    const said = items.map((equipmentId) => ({ equipmentId, inspectionDate: `2024-0${month}-01` }));
    drafts.push(await addDraftOn(admin, organizationId, said));
  }
  await Promise.all([
    bodyOf(admin.post('/api/documents/release', { ids: drafts.slice(4).map(({ id }) => id) })),
    ...drafts.slice(0, 4).map((draft) => step(draft, 'release')),
  ]);
  expect(await Promise.all(items.map(dueOf))).toEqual(['2025-06-01', '2025-06-01']);
  await Promise.all(drafts.slice(1).map((report) => step(report, 'suspend')));
  expect(await Promise.all(items.map(dueOf))).toEqual(['2025-01-01', '2025-01-01']);
});

test('the audit pack holds each current report once, and a personal one only for its reader', async () => {
  const { client: reader, id: customerId, organizationId: own } = await addCustomer(admin);
  const { client: colleague } = await addCustomer(admin, { organizationId: own });
  const ids = [];
  for (const name of ['A', 'B', 'C', '=D']) ids.push((await addItem(admin, own, { name })).id);
  await addItem(admin, own, { name: 'Hurda', status: 'retired' });
  const [a, b, c] = ids.map((equipmentId) => ({ equipmentId }));
  const file = (name) => ({ name, bytes: samplePdf() });
  const past = [a, c].map((item) => ({ ...item, inspectionDate: '2024-01-01' }));
  await addReportOn(admin, own, past, { file: file('eski.pdf') });
  const current = file('Ölçüm İ.pdf');
  await addCorrection(admin, (await addReportOn(admin, own, [a, b], { file: current })).id);
  const reportNumber = unique('OZEL');
  const personal = await addReportOn(admin, own, [c], {
    customerId,
    reportNumber,
    file: file('ozel.pdf'),
  });

  const pack = async (client, query = '') =>
    unzipSync((await client.get(`/api/equipment/audit-pack?language=en${query}`)).bytes);
  expect(Object.keys(await pack(reader))).toEqual(['Ölçüm İ.pdf', 'ozel.pdf', 'index.xlsx']);
  const files = await pack(colleague);
  expect(Object.keys(files)).toEqual(['Ölçüm İ.pdf', 'index.xlsx']);
  expect(Object.keys(await pack(admin, `&as=${own}`))).toEqual(Object.keys(files));
  expect(Buffer.from((await pack(admin, `&ids=${a.equipmentId}`))['Ölçüm İ.pdf'])).toEqual(
    current.bytes,
  );
  const index = await readSheet(Buffer.from(files['index.xlsx']));
  expect(index.map((row) => row.slice(0, 2))).toEqual([
    ['File', 'Name'],
    ['No report in this pack', '=D'],
    ['Ölçüm İ.pdf', 'A'],
    ['Ölçüm İ.pdf', 'B'],
    ['No report in this pack', 'C'],
  ]);
  expect((await customer.get(`/api/equipment/audit-pack?ids=${a.equipmentId}`)).status).toBe(404);

  for (const path of [
    '',
    `/${c.equipmentId}`,
    `/${c.equipmentId}/inspections`,
    '/export?format=csv',
  ]) {
    const textFor = async (client) => strFromU8((await client.get(`/api/equipment${path}`)).bytes);
    expect(await textFor(reader)).toContain(reportNumber);
    expect(await textFor(colleague)).not.toMatch(new RegExp(`${reportNumber}|${personal.id}`));
  }
  expect((await colleague.get(`/api/documents/${personal.id}/equipment`)).status).toBe(404);
});

test('the export keeps serial numbers as text and dates as dates', async () => {
  const id = await newItem({ ...ENTERED, name: '=1+1', serialNumber: '00417', year: 2019 });
  const { bytes } = await customer.get(`/api/equipment/export?ids=${id}`);
  const [titles, ...rows] = await readSheet(bytes);
  expect(
    rows.map((row) => Object.fromEntries(titles.map((title, at) => [title, row[at]]))),
  ).toMatchObject([
    {
      'Ekipman Adı': '=1+1',
      'Seri No': '00417',
      'İmal Yılı': 2019,
      'Sonraki Kontrol': new Date('2024-03-05'),
    },
  ]);
});
