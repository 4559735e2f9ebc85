import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addCorrection, addCustomer, addDraft, addReleased, IN_ENGLISH } from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

const take = (step, { id }, body) => admin.post(`/api/documents/${id}/${step}`, body);
const edit = ({ id }, changes) => admin.patch(`/api/documents/${id}`, changes);
const stateOf = async ({ verificationCode }) =>
  (await bodyOf(visitor.get(`/api/verify/${verificationCode}`))).state;
const withdrawnOf = async ({ client }, query = '', options) =>
  (await bodyOf(client.get(`/api/documents?status=suspended${query}`, options))).items;
/** From the outbox, where a mail is as soon as its cause is answered. */
const withdrawalMails = async ({ email }) =>
  (await bodyOf(admin.get(`/api/outbox?q=${email} geri cekildi`))).total;

async function company() {
  const reader = await addCustomer(admin);
  const { organizationId } = reader;
  return { organizationId, reader, colleague: await addCustomer(admin, { organizationId }) };
}

test('readers are told of a withdrawal once, and keep an entry with no file', async () => {
  const { organizationId, reader, colleague } = await company();
  const reportNumber = unique('R');
  const report = await addReleased(admin, organizationId, { name: 'Vinç raporu', reportNumber });
  const reason = 'Yük testi <b>yanlış</b> okundu {site}';
  await bodyOf(take('suspend', report, { reason }));

  for (const { email } of [reader, colleague]) {
    const { text, html, links } = await product.mail.waitForMail(email, /geri çekildi/);
    for (const told of ['Vinç raporu', reportNumber, reason]) expect(text).toContain(told);
    expect(html).not.toContain('<b>');
    expect(links).toEqual([`${product.url}/portal?status=suspended`]);
  }
  const entry = {
    id: report.id,
    status: 'suspended',
    withdrawalReason: reason,
    sha256: null,
    fileName: null,
  };
  expect(await withdrawnOf(reader)).toMatchObject([{ ...entry, name: 'Vinç raporu' }]);
  for (const route of [
    ...['', '/file', '/file?revision=1', '/preview', '/revisions'].map((end) => report.id + end),
    'bulk-download?status=suspended',
    `bulk-download?ids=${report.id}&status=suspended`,
  ])
    expect((await reader.client.get(`/api/documents/${route}`)).status, route).toBe(404);
  expect(await withdrawnOf(await addCustomer(admin))).toEqual([]);

  await bodyOf(take('unsuspend', report));
  expect(await withdrawnOf(reader)).toMatchObject([entry]);
  await bodyOf(take('suspend', report));
  expect([await withdrawnOf(reader), await withdrawalMails(reader)]).toMatchObject([[entry], 1]);

  await bodyOf(take('unsuspend', report));
  expect(await bodyOf(take('release', report))).toMatchObject({
    withdrawnAt: null,
    withdrawalReason: null,
  });
  expect(await withdrawnOf(reader)).toEqual([]);
  await product.mail.waitForMail(reader.email, /yeniden geçerli/);
});

test('a draft that is suspended is told to nobody', async () => {
  const reader = await addCustomer(admin);
  await bodyOf(take('suspend', await addDraft(admin, reader.organizationId), { reason: 'x' }));
  expect([await withdrawnOf(reader), await withdrawalMails(reader)]).toEqual([[], 0]);
});

test('only those who could read a report, or had opened it, hear that it is withdrawn', async () => {
  const { organizationId, reader, colleague } = await company();
  const personal = await addReleased(admin, organizationId, { customerId: reader.id });
  await bodyOf(take('suspend', personal));
  // Staff prepare to release it to the whole company.
  await bodyOf(edit(personal, { customerId: null }));
  expect([await withdrawnOf(colleague), await withdrawalMails(colleague)]).toEqual([[], 0]);
  expect(await withdrawnOf(reader)).toHaveLength(1);

  const narrowed = await addReleased(admin, organizationId);
  await bodyOf(colleague.client.get(`/api/documents/${narrowed.id}/file`));
  await bodyOf(edit(narrowed, { customerId: reader.id }));
  await bodyOf(take('suspend', narrowed));
  expect(await withdrawnOf(colleague)).toMatchObject([{ id: narrowed.id, customerName: null }]);
  expect(await withdrawalMails(colleague)).toBe(1);
});

test('the name of a report that went to the wrong company is in no mail, entry or search', async () => {
  const reader = await addCustomer(admin);
  const secret = unique('rakip');
  const file = { name: `${secret}.pdf`, bytes: '%PDF-1.4\n%%EOF' };
  const report = await addReleased(admin, reader.organizationId, { description: secret, file });
  expect((await edit(report, { isNameHidden: true })).body.error.code).toBe('not_withdrawn');
  await bodyOf(take('suspend', report, { isNameHidden: true }));

  expect((await product.mail.waitForMail(reader.email, /geri çekildi/)).raw).not.toContain(secret);
  const entries = await withdrawnOf(reader, '', IN_ENGLISH);
  expect(entries).toMatchObject([{ name: 'A withdrawn document' }]);
  expect(JSON.stringify(entries)).not.toContain(secret);
  expect(await withdrawnOf(reader, `&q=${secret}`)).toEqual([]);
  expect((await bodyOf(reader.client.get(`/api/documents/counts?q=${secret}`))).suspended).toBe(0);

  await bodyOf(edit(report, { isNameHidden: false }));
  expect(await withdrawnOf(reader, `&q=${secret}`)).toMatchObject([{ name: report.name }]);
});

test.each([[[]], [['unsuspend']]])(
  'a revision that is replaced while withdrawn stays closed, with the steps %j between',
  async (steps) => {
    const reader = await addCustomer(admin);
    const wrong = await addReleased(admin, reader.organizationId);
    await bodyOf(take('suspend', wrong, { reason: 'Yanlış dosya' }));
    for (const step of steps) await bodyOf(take(step, wrong));
    const right = await addCorrection(admin, wrong.id);
    await bodyOf(take('release', wrong));

    const read = (ending) => reader.client.get(`/api/documents/${wrong.id}/${ending}`);
    expect([await stateOf(wrong), await stateOf(right)]).toEqual(['withdrawn', 'valid']);
    for (const route of ['file', 'preview'])
      expect((await read(`${route}?revision=1`)).status).toBe(404);
    expect((await read('revisions')).body.items).toMatchObject([
      { state: 'valid', sha256: right.sha256 },
      { state: 'withdrawn', withdrawalReason: 'Yanlış dosya', fileName: null, sha256: null },
    ]);
    expect((await admin.get(`/api/documents/${wrong.id}/file?revision=1`)).status).toBe(200);
    await product.mail.waitForMail(reader.email, /geri çekilen revizyon geçersiz kalır/);
  },
);

test('staff withdraw an earlier revision by itself, once, and no other', async () => {
  const reader = await addCustomer(admin);
  const first = await addReleased(admin, reader.organizationId);
  const withdraw = async (revision) =>
    (await take(`revisions/${revision}/withdraw`, first, { reason: 'Başka müşterinin' })).status;
  const second = await addCorrection(admin, first.id);
  expect([await withdraw(1), await withdraw(2), await withdraw(3), await withdraw('x')]).toEqual([
    409, 409, 404, 404,
  ]);

  await bodyOf(take('release', first));
  expect([await withdraw(2), await withdraw(1), await withdraw(1)]).toEqual([409, 200, 409]);
  expect([await stateOf(first), await stateOf(second)]).toEqual(['withdrawn', 'valid']);
  expect((await reader.client.get(`/api/documents/${first.id}/file?revision=1`)).status).toBe(404);
  const { text } = await product.mail.waitForMail(reader.email, /önceki revizyonu geri çekildi/);
  expect(text).toContain('Başka müşterinin');
});
