import { addMonths } from '@mihenk/shared/dates';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addItem, addReportOn, getItem, inDays } from './support/equipment';
import { addCustomer, addOrganization, IN_ENGLISH, statusesOf } from './support/people';
import { addSite } from './support/projects';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { items: types } = await bodyOf(admin.get('/api/equipment-types?q=scaffold'));
const scaffold = types.find(({ name }) => name === 'İskele');

const edit = (id, body) => admin.patch(`/api/equipment/${id}`, body);
const codeOf = ({ status, body }) => `${status} ${body.error?.code}`;

test('an item needs no more than an organization, a name, a serial number and a due date', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const sent = { organizationId, name: 'Vinç', serialNumber: '00417', nextDueDate: inDays(30) };
  const { status, body } = await admin.post('/api/equipment', sent);
  expect(status).toBe(201);
  expect(body).toMatchObject({ ...sent, status: 'in-service', state: 'due30', daysLeft: 30 });
  expect(body.labelCode).toMatch(/^\w{20}$/);

  const moved = await bodyOf(edit(body.id, { nextDueDate: inDays(-1), updatedAt: body.updatedAt }));
  expect(moved).toMatchObject({ state: 'overdue', labelCode: body.labelCode });
  expect(codeOf(await edit(body.id, { name: 'Eski', updatedAt: body.updatedAt }))).toBe(
    '409 stale',
  );
  const other = await addOrganization(admin);
  expect(codeOf(await edit(body.id, { organizationId: other.id }))).toBe('400 equipment_stays');
  const { id: siteId } = await addSite(admin, other.id);
  expect(codeOf(await edit(body.id, { siteId }))).toBe('400 site_elsewhere');
  expect(codeOf(await edit(body.id, { lastInspectionDate: inDays(1) }))).toBe(
    '400 inspection_in_future',
  );
  expect(codeOf(await edit(body.id, { lastInspectionDate: inDays(0) }))).toBe(
    '400 due_before_inspection',
  );
});

test('the due date follows the type’s interval, the item’s own, or what was typed', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const { id, ...item } = await addItem(admin, organizationId, {
    typeId: scaffold.id,
    lastInspectionDate: '2023-08-31',
  });
  expect(item).toMatchObject({ type: 'İskele', intervalMonths: 6, nextDueDate: '2024-02-29' });
  const dueAfter = async (body) => (await bodyOf(edit(id, body))).nextDueDate;
  expect(await dueAfter({ intervalMonths: 18, nextDueDate: '2024-02-29' })).toBe('2025-02-28');
  expect(await dueAfter({ nextDueDate: '2024-06-01' })).toBe('2024-06-01');
  expect(await dueAfter({ intervalMonths: 12 })).toBe('2024-06-01');
  expect(await dueAfter({ lastInspectionDate: '2023-09-01', nextDueDate: '2024-06-01' })).toBe(
    '2024-06-01',
  );
  expect(await dueAfter({ lastInspectionDate: '2024-05-20' })).toBe('2025-05-20');
  expect(await dueAfter({ intervalMonths: null, typeId: null })).toBe(null);
  expect(await dueAfter({ typeId: scaffold.id })).toBe('2024-11-20');
});

test('a serial number is its organization’s alone, in any letter case, and may be left out', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const add = (serialNumber) =>
    admin.post('/api/equipment', { organizationId, name: 'İskele', serialNumber });
  const answers = await Promise.all(['İSK-7', 'isk-7', ' ISK-7 ', '', ''].map(add));
  expect(statusesOf(answers)).toEqual([201, 201, 201, 409, 409]);
  await addItem(admin, (await addOrganization(admin)).id, { serialNumber: 'İSK-7' });
});

test('the list, its filters and the summary agree, and show a customer their own register', async () => {
  const { client, organizationId } = await addCustomer(admin);
  const { id: siteId } = await addSite(admin, organizationId, { name: 'Çiğli Şantiyesi' });
  const add = (name, days, fields) =>
    addItem(admin, organizationId, {
      name,
      nextDueDate: days === null ? null : inDays(days),
      ...fields,
    });
  await add('Zincir', -1, { siteId, typeId: scaffold.id });
  await add('Çelik Halat', 0);
  await add('Isı Tankı', 31);
  await add('İskele', 91);
  await add('Ceraskal', null);
  await add('Hurda', -5, { status: 'retired' });
  const { id: equipmentId } = await add('Kazan', null);
  await addReportOn(admin, organizationId, [
    { equipmentId, result: 'unfit', nextDueDate: inDays(90) },
  ]);
  await addItem(admin, (await addOrganization(admin)).id, { name: 'Çelik Halat' });

  const names = async (query, who = client) =>
    (await bodyOf(who.get(`/api/equipment?${query}`))).items.map(({ name }) => name).join();
  expect(await names('')).toBe('Zincir,Çelik Halat,Isı Tankı,Kazan,İskele,Ceraskal,Hurda');
  expect(await names(`as=${organizationId}`, admin)).toBe(await names(''));
  expect(await names('sort=name')).toBe('Ceraskal,Çelik Halat,Hurda,Isı Tankı,İskele,Kazan,Zincir');
  expect(await names('sort=lastInspectionDate&order=desc&pageSize=1')).toBe('Kazan');
  expect((await names('sort=serialNumber')).split(',')).toHaveLength(7);
  expect(await names('q=CELIK')).toBe('Çelik Halat');
  expect(await names('q=cigli+scaffold')).toBe('Zincir');
  expect(await names('q=%25')).toBe('');
  expect(await names(`from=${inDays(-9)}&to=${inDays(0)}`)).toBe('Zincir,Çelik Halat');

  const summary = await bodyOf(client.get('/api/equipment/summary'));
  for (const [state, found] of Object.entries({
    overdue: ['Zincir'],
    due30: ['Çelik Halat'],
    due90: ['Çelik Halat', 'Isı Tankı', 'Kazan'],
    unfit: ['Kazan'],
    current: ['İskele'],
    undated: ['Ceraskal'],
    retired: ['Hurda'],
  })) {
    expect([await names(`state=${state}`), summary[state]]).toEqual([found.join(), found.length]);
  }
  expect(summary.months.at(-1).month).toBe(addMonths(inDays(0), 11).slice(0, 7));
  for (const { month, total } of summary.months.slice(0, 5))
    expect((await bodyOf(client.get(`/api/equipment?month=${month}`))).total).toBe(total);
  expect((await bodyOf(client.get('/api/equipment-types'))).items).toEqual([scaffold]);
});

test('types can be edited, and what an item points at is kept until the item goes', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const { id: siteId } = await addSite(admin, organizationId);
  const name = unique('Örnek Tür');
  const type = await bodyOf(admin.post('/api/equipment-types', { name, intervalMonths: 3 }));
  expect((await admin.post('/api/equipment-types', { name: name.toUpperCase() })).status).toBe(409);
  const { id, serialNumber } = await addItem(admin, organizationId, { siteId, typeId: type.id });
  await bodyOf(admin.patch(`/api/equipment-types/${type.id}`, { intervalMonths: 9 }));
  expect((await getItem(admin, id)).intervalMonths).toBe(3);
  expect((await bodyOf(admin.get(`/api/search?q=${serialNumber}`))).equipment).toMatchObject([
    { id },
  ]);

  const held = [`equipment-types/${type.id}`, `sites/${siteId}`, `organizations/${organizationId}`];
  for (const path of held) {
    const { status, body } = await admin.delete(`/api/${path}`, undefined, IN_ENGLISH);
    expect([status, body.error.message]).toEqual([
      409,
      expect.stringContaining('1 equipment item'),
    ]);
  }
  for (const path of [`equipment/${id}`, ...held])
    expect((await admin.delete(`/api/${path}`)).status).toBe(204);
});

test('a request for an inspection names its items in the inbox, in its export and on the job', async () => {
  const { client, organizationId } = await addCustomer(admin);
  const { id: siteId, name: site } = await addSite(admin, organizationId);
  const crane = await addItem(admin, organizationId, { name: 'Vinç', siteId });
  const tank = await addItem(admin, organizationId, { name: 'Hava Tankı', siteId });
  const foreign = await addItem(admin, (await addOrganization(admin)).id);
  const ask = (...items) =>
    client.post('/api/visit-requests', { equipmentIds: items.map(({ id }) => id) });
  expect(codeOf(await ask(crane, foreign))).toBe('400 equipment_elsewhere');
  expect((await ask()).body.error.fields).toHaveProperty('message');

  const visit = await bodyOf(ask(crane, tank));
  expect(visit).toMatchObject({ siteId, equipmentCount: 2 });
  expect((await bodyOf(ask(tank, crane))).id).toBe(visit.id);
  const another = await bodyOf(ask(tank));
  expect(another.id).not.toBe(visit.id);
  expect((await bodyOf(admin.get(`/api/requests/${visit.id}`))).equipment).toMatchObject([
    { id: tank.id, serialNumber: tank.serialNumber },
    { id: crane.id, name: 'Vinç' },
  ]);
  const exported = await admin.get(`/api/requests/export?q=${visit.reference}&language=en`);
  const [head, cells] = await readSheet(exported.bytes);
  expect(cells[head.indexOf('Equipment to inspect')]).toBe(
    `Hava Tankı · ${tank.serialNumber} · ${site}\nVinç · ${crane.serialNumber} · ${site}`,
  );
  const { jobId } = await bodyOf(admin.post(`/api/requests/${visit.id}/convert`, {}));
  for (const filter of [`jobId=${jobId}`, `requestId=${visit.id}`])
    expect((await bodyOf(client.get(`/api/equipment?${filter}`))).total).toBe(2);

  const second = await bodyOf(admin.post(`/api/requests/${another.id}/convert`, {}));
  expect((await bodyOf(client.get(`/api/equipment?jobId=${second.jobId}`))).total).toBe(0);
});
