import { expect, test } from 'vitest';
import { bodyOf, multipart, signIn } from '../harness/client';
import { samplePdf, unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addFinding, samplePhoto } from './support/findings';
import { addCustomer, addDraft, addReleased, addStaff } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const customer = await addCustomer(admin);
const { organizationId } = customer;
const report = await addReleased(admin, organizationId);
const file = { name: 'rapor.pdf', bytes: samplePdf() };

const SENDERS = {
  document: (fields) => addDraft(admin, organizationId, { file, ...fields }),
  finding: (fields) => addFinding(admin, report.id, fields),
  organization: (fields) =>
    bodyOf(admin.post('/api/organizations', { name: `Örnek ${report.id}`, ...fields })),
};

test.each(Object.entries(SENDERS))(
  'a %s that is sent again under its key is stored once, and an equal one without it twice',
  async (_, send) => {
    const [key, other] = [{ idempotencyKey: unique('key') }, { idempotencyKey: unique('key') }];
    const repeats = await Promise.all([send(key), send(key), send(key)]);
    expect(new Set(repeats.map(({ id }) => id)).size).toBe(1);
    const others = [repeats[0], await send(other), await send({}), await send({})];
    expect(new Set(others.map(({ id }) => id)).size).toBe(4);
  },
);

test('a repeated upload keeps its number and its file, and a key is one person’s and one file’s', async () => {
  const idempotencyKey = unique('key');
  const numbered = { idempotencyKey, reportNumber: unique('R') };
  const first = await SENDERS.document(numbered);
  expect(await SENDERS.document(numbered)).toEqual(first);
  expect((await admin.get(`/api/documents/${first.id}/file`)).bytes).toEqual(file.bytes);

  const { client: manager } = await addStaff(admin, 'manager');
  const drafts = [
    await SENDERS.document({ idempotencyKey }),
    await SENDERS.document({ idempotencyKey, file: { ...file, bytes: samplePdf() } }),
    await addDraft(manager, organizationId, { idempotencyKey, file }),
  ];
  expect(new Set(drafts.map(({ id }) => id)).size).toBe(3);
});

test('a repeated answer is one entry, also after the finding was closed', async () => {
  const { id } = await addFinding(admin, report.id);
  const fields = { note: 'Halat değişti', idempotencyKey: unique('key'), file: samplePhoto() };
  const answer = () =>
    bodyOf(customer.client.post(`/api/findings/${id}/answers`, multipart(fields)));
  await Promise.all([answer(), answer()]);
  await bodyOf(admin.post(`/api/findings/${id}/close`, {}));
  expect((await answer()).entries.map(({ step }) => step)).toEqual(['answer', 'close']);
});
