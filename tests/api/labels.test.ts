import { MAX_LABELS } from '@mihenk/shared/contracts/labels';
import { groupedCode } from '@mihenk/shared/verification-code';
import QRCode from 'qrcode';
import { expect, test } from 'vitest';
import { bodyOf, createClient, multipart, signIn } from '../harness/client';
import { sharedProduct } from '../harness/shared-product';
import { addItem, addReportOn, inDays } from './support/equipment';
import { addOrganization, IN_ENGLISH } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

const labelsOf = async (query) => (await bodyOf(admin.get(`/api/labels?${query}`))).items;
const scan = (code) => visitor.get(`/api/verify/${encodeURIComponent(code)}`);

test('labels hold the link to their own code and no date, and leave retired items out', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const boiler = await addItem(admin, organizationId, { name: 'Kazan', nextDueDate: inDays(5) });
  const rope = await addItem(admin, organizationId, { name: 'Çelik Halat' });
  const retired = await addItem(admin, organizationId, { status: 'retired' });
  const labelOf = async ({ id, name, serialNumber, labelCode: code }) => {
    const look = { errorCorrectionLevel: 'Q', type: 'svg' } as const;
    const qr = await QRCode.toString(`${product.url}/verify?code=${code}`, look);
    return { id, name, serialNumber, code, qr };
  };

  expect(await labelsOf(`organizationId=${organizationId}`)).toEqual([
    await labelOf(rope),
    await labelOf(boiler),
  ]);
  expect(await labelsOf(`ids=${retired.id}`)).toEqual([await labelOf(retired)]);
});

test('more labels than one run can hold are refused with the limit', async () => {
  const { id } = await addOrganization(admin);
  const rows = Array.from({ length: MAX_LABELS + 1 }, (_, index) => `Örnek Sapan,S-${index}`);
  const file = {
    name: 'liste.csv',
    bytes: Buffer.from(['Name,Serial Number', ...rows].join('\n')),
  };
  await bodyOf(admin.post(`/api/equipment/import?organizationId=${id}`, multipart({ file })));
  const { status, body } = await admin.get(`/api/labels?organizationId=${id}`, IN_ENGLISH);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining('At most 1000')]);
});

test('a scan follows the item’s state, and tells nothing of whose it is', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const item = await addItem(admin, organizationId, { nextDueDate: inDays(-1) });
  const { id: equipmentId, labelCode } = item;
  const typed = ` ${groupedCode(labelCode).toLowerCase()} `;
  const expectScan = async (state, nextDueDate) =>
    expect(await bodyOf(scan(typed))).toEqual({ state, nextDueDate, equipmentId });

  await expectScan('overdue', inDays(-1));
  expect((await visitor.get(`/api/equipment/${equipmentId}`)).status).toBe(401);
  const report = await addReportOn(admin, organizationId, [
    { equipmentId, result: 'unfit', nextDueDate: inDays(200) },
  ]);
  await expectScan('unfit', inDays(200));
  expect(await bodyOf(scan(report.verificationCode))).toMatchObject({
    state: 'valid',
    revision: 1,
  });
  await bodyOf(admin.post(`/api/documents/${report.id}/suspend`));
  await expectScan('overdue', inDays(-1));
  await bodyOf(admin.patch(`/api/equipment/${equipmentId}`, { status: 'retired' }));
  await expectScan('retired', inDays(-1));

  const deleted = await addItem(admin, organizationId);
  await admin.delete(`/api/equipment/${deleted.id}`);
  expect((await scan(deleted.labelCode)).status).toBe(404);
});
