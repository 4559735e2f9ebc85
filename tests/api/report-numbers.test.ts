import { expect, test } from 'vitest';
import { bodyOf, multipart, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import {
  addCorrection,
  addDraft,
  addOrganization,
  addReleased,
  statusesOf,
} from './support/people';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const [wrong, right] = [(await addOrganization(admin)).id, (await addOrganization(admin)).id];

const take = (step, { id }) => admin.post(`/api/documents/${id}/${step}`);
const edit = ({ id }, changes) => admin.patch(`/api/documents/${id}`, changes);
const create = (organizationId, reportNumber) =>
  admin.post('/api/documents', multipart({ organizationId, reportNumber }));

test('a number is one number in any letter case, also when they arrive together', async () => {
  const end = unique('');
  const spellings = ['İŞ', 'iş', 'IS', 'is'].map((start) => start + end);
  const answers = await Promise.all(spellings.map((number) => create(right, number)));
  expect(statusesOf(answers)).toEqual([201, 409, 409, 409]);
  const found = await bodyOf(
    admin.get(`/api/documents?reportNumber=${encodeURIComponent(spellings[0])}`),
  );
  expect(found.total).toBe(1);

  const [holder] = found.items;
  expect((await edit(await addDraft(admin, right), { reportNumber: spellings[3] })).status).toBe(
    409,
  );
  await bodyOf(edit(holder, { reportNumber: `Is${end}` }));
  await bodyOf(edit(holder, { reportNumber: null }));
  expect((await create(wrong, spellings[0])).status).toBe(201);
});

test('a report that was released without a number can be given one, once', async () => {
  const report = await addReleased(admin, right);
  const reportNumber = unique('R');
  await bodyOf(edit(report, { reportNumber }));
  expect((await admin.get(`/api/verify/${report.verificationCode}`)).body).toMatchObject({
    reportNumber,
  });
  expect((await edit(report, { reportNumber: unique('R') })).body.error.code).toBe(
    'frozen_by_release',
  );
});

test('a withdrawn report’s number can go to another company, and never stands on two in force', async () => {
  const reportNumber = unique('R');
  const misdirected = await addReleased(admin, wrong, { reportNumber });
  expect((await create(right, reportNumber)).status).toBe(409);
  await bodyOf(take('suspend', misdirected));
  // Its own company gets a correction.
  expect((await create(wrong, reportNumber)).status).toBe(409);

  const redirected = await addReleased(admin, right, { reportNumber });
  await addCorrection(admin, misdirected.id);
  expect((await take('release', misdirected)).body.error.code).toBe('report_number_passed_on');

  await bodyOf(take('suspend', redirected));
  await bodyOf(take('release', misdirected));
  await bodyOf(take('unsuspend', redirected));
  expect((await take('release', redirected)).body.error.code).toBe('report_number_passed_on');
});
