import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique, uniqueEmail } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { withDatabase } from './support/database';
import { addCustomer, addOrganization, addStaff, statusesOf } from './support/people';
import { addProject, addSite } from './support/projects';
import { addMessage, addRequest } from './support/requests';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);
const { client: manager, id: managerId } = await addStaff(admin, 'manager');

async function idsOf(query) {
  return (await bodyOf(manager.get(`/api/requests?${query}`))).items.map(({ id }) => id);
}

async function timelineOf(id) {
  return (await bodyOf(manager.get(`/api/requests/${id}/timeline`))).items;
}

test('state, owner and urgency are filtered by, counted, and told in the timeline', async () => {
  const email = uniqueEmail();
  const [first, second] = [await addRequest(url, { email }), await addMessage(url, { email })];
  const { updatedAt } = await bodyOf(manager.get(`/api/requests/${first.id}`));
  const edit = { state: 'quoted', ownerId: managerId, urgency: 'urgent', updatedAt };
  const answers = await Promise.all(
    [1, 2].map(() => manager.patch(`/api/requests/${first.id}`, edit)),
  );
  expect(statusesOf(answers)).toEqual([200, 409]);
  expect(await timelineOf(first.id)).toMatchObject([
    { kind: 'state', state: 'quoted', authorName: 'Sample manager' },
    { kind: 'owner', ownerName: 'Sample manager' },
  ]);
  await bodyOf(manager.patch(`/api/requests/${second.id}`, { state: 'lost' }));

  for (const [filter, found] of Object.entries({
    '': [second, first],
    'order=oldest': [first, second],
    'isOpen=true': [first],
    'isOpen=false': [second],
    'urgency=urgent': [first],
    'ownerId=none': [second],
    [`ownerId=${managerId}`]: [first],
    'q=0532+1234567+TAHRİBATSIZ': [first],
    'to=2020-01-01': [],
  })) {
    expect(await idsOf(`email=${email}&${filter}`), filter).toEqual(found.map(({ id }) => id));
  }
  expect((await bodyOf(manager.get('/api/requests/counts'))).mine).toBe(1);
});

test('only someone who can open a request can own it', async () => {
  const { id } = await addRequest(url);
  for (const ownerId of [(await addStaff(admin, 'editor')).id, 'no-such']) {
    const answer = await manager.patch(`/api/requests/${id}`, { ownerId });
    expect(answer.body.error.code).toBe('not_a_request_owner');
  }
});

test('a note is added once, is no edit of the request, and is its author’s to delete', async () => {
  const { id } = await addRequest(url);
  const before = await bodyOf(manager.get(`/api/requests/${id}`));
  const notes = `/api/requests/${id}/notes`;
  const [own] = await Promise.all(
    [1, 2].map(() => bodyOf(manager.post(notes, { text: 'Arandı' }))),
  );
  const other = await bodyOf(admin.post(notes, { text: 'Arandı' }));
  expect(await timelineOf(id)).toMatchObject([{ id: other.id }, { id: own.id, text: 'Arandı' }]);
  expect(await bodyOf(manager.get(`/api/requests/${id}`))).toEqual(before);

  expect((await manager.post(notes, { text: ' \n ' })).status).toBe(400);
  expect((await manager.delete(`${notes}/${other.id}`)).status).toBe(403);
  expect((await manager.delete(`${notes}/x`)).status).toBe(404);
  await bodyOf(manager.delete(`${notes}/${own.id}`));
  expect(await timelineOf(id)).toMatchObject([{ id: other.id }]);
});

test('spam is neither answered nor converted', async () => {
  const { id } = await addMessage(url, { website: 'x' });
  for (const action of ['replies', 'convert']) {
    const answer = await manager.post(`/api/requests/${id}/${action}`, { text: 'Merhaba' });
    expect([answer.status, answer.body.error.code]).toEqual([409, 'request_is_spam']);
  }
});

test('the export holds the filter’s requests, with formulas, markup and line breaks as text', async () => {
  const typed = {
    companyName: '=HYPERLINK("x")',
    projectDescription: '<b>Kazan</b> & "tank";\n@iki',
  };
  const { email, reference } = await addRequest(url, typed);
  await addMessage(url, { email });
  const path = `/api/requests/export?email=${email}&kind=quote`;

  const [head, ...rows] = await readSheet((await manager.get(`${path}&language=en`)).bytes);
  expect(
    rows.map((row) => Object.fromEntries(head.map((title, at) => [title, row[at]]))),
  ).toMatchObject([
    {
      'Reference number': reference,
      Received: expect.any(Date),
      Company: typed.companyName,
      Message: typed.projectDescription,
      Phone: '+90 532 123 45 67',
    },
  ]);
  const csv = (await manager.get(`${path}&format=csv`)).body;
  expect(csv).toMatch(/^\uFEFF"?Referans numarası/);
  expect(csv).toContain(`'=HYPERLINK`);
  expect(csv).toContain('"<b>Kazan</b> & ""tank"";\n@iki"');
});

test('an export longer than one batch holds each request once', async () => {
  const { id, email } = await addMessage(url);
  await withDatabase(product, async (db) => {
    const row = await db('requests').where({ id }).first();
    const copies = Array.from({ length: 520 }, (_, at) => `${id}-${at}`);
    const rows = copies.map((key) => ({ ...row, id: key, reference: key, submission_hash: key }));
    await db.batchInsert('requests', rows, 100);
  });
  const lines = (await manager.get(`/api/requests/export?email=${email}&format=csv`)).body
    .trim()
    .split('\n');
  expect([lines.length, new Set(lines).size]).toEqual([522, 522]);
  await bodyOf(admin.post('/api/privacy/erase', { email }));
  expect(await idsOf(`email=${email}`)).toEqual([]);
});

test('a visit request reaches the inbox, and its company alone sees how far it has come', async () => {
  const customer = await addCustomer(admin);
  const { organizationId, client } = customer;
  const colleague = await addCustomer(admin, { organizationId });
  const stranger = await addCustomer(admin);
  const site = await addSite(admin, organizationId);
  const project = await addProject(admin, organizationId);
  const wish = {
    siteId: site.id,
    projectId: project.id,
    wishedDate: '2999-01-05',
    urgency: 'urgent',
    message: 'Vinç kontrolü',
  };
  const visit = await bodyOf(client.post('/api/visit-requests', wish));
  expect(visit).toMatchObject({ ...wish, state: 'received', siteName: site.name });
  expect((await bodyOf(client.post('/api/visit-requests', wish))).id).toBe(visit.id);
  expect(await bodyOf(manager.get(`/api/requests/${visit.id}`))).toMatchObject({
    ...wish,
    kind: 'visit',
    email: customer.email,
    organizationId,
  });
  await product.mail.waitForMail(customer.email, new RegExp(visit.reference));

  const note = unique('gizli');
  await bodyOf(manager.post(`/api/requests/${visit.id}/notes`, { text: note }));
  await bodyOf(admin.patch(`/api/requests/${visit.id}`, { state: 'spam', ownerId: managerId }));
  const quote = await addRequest(url);
  await bodyOf(admin.post(`/api/requests/${quote.id}/convert`, { organizationId }));
  const seen = async (by, query = '') =>
    (await bodyOf(by.get(`/api/visit-requests?${query}`))).items;
  expect(await seen(colleague.client)).toEqual([{ ...visit, state: 'closed' }]);
  expect(await seen(client, `q=${note}`)).toEqual([]);
  expect(await seen(stranger.client, `organizationId=${organizationId}`)).toEqual([]);

  const foreign = await addSite(admin, (await addOrganization(admin)).id);
  for (const [sender, fault] of [
    [client, { siteId: foreign.id }],
    [stranger.client, { projectId: project.id }],
    [client, { wishedDate: '2020-01-01' }],
  ]) {
    const answer = await sender.post('/api/visit-requests', { message: 'Merhaba', ...fault });
    expect([answer.status, Object.keys(answer.body.error.fields)]).toEqual([
      400,
      Object.keys(fault),
    ]);
  }
});
