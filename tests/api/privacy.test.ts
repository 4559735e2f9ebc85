import { expect, onTestFinished, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique, uniqueEmail } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addChat } from './support/chats';
import { minutesAgo, withDatabase } from './support/database';
import { addCustomer, addReleased, addStaff, tryPassword } from './support/people';
import { addMessage, addRequest } from './support/requests';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);

const read = (path) => bodyOf(admin.get(`/api${path}`));
const post = (path, body) => bodyOf(admin.post(`/api${path}`, body));
const statusOf = async (path) => (await admin.get(`/api${path}`)).status;

/** Every table of the database, Strapi's too, in which any of these words occurs. */
function tablesHolding(...words) {
  return withDatabase(product, async (db) => {
    const names = await (product.databaseUrl
      ? db('pg_tables').where({ schemaname: 'public' }).pluck('tablename')
      : db('sqlite_master').where({ type: 'table' }).pluck('name'));
    const holding = [];
    for (const name of names) {
      const stored = (await db(name)).flatMap(Object.values).join('\n').toLowerCase();
      if (words.some((word) => stored.includes(word.toLowerCase()))) holding.push(name);
    }
    return holding;
  });
}

test('what is held on a person is counted and exported, and erasure leaves it in no table', async () => {
  const [email, name, words] = [uniqueEmail('erased'), unique('Silinen'), unique('sozler')];
  const customer = await addCustomer(admin, {
    email,
    fullName: name,
    privacyVersion: '0.7',
  });
  await tryPassword(url, email, 'wrong');
  const report = await addReleased(admin, customer.organizationId, { customerId: customer.id });
  await bodyOf(customer.client.get(`/api/documents/${report.id}/file`));
  await bodyOf(customer.client.post('/api/visit-requests', { message: words }));
  const message = await addMessage(url, {
    email,
    name,
    subject: words,
    message: `<script>${words}`,
  });
  await post(`/requests/${message.id}/notes`, { text: `${name} arandı` });
  await post(`/requests/${message.id}/replies`, { text: `Sayın ${name}` });
  const made = await post(`/requests/${message.id}/convert`, { organizationName: name });
  await addChat(url, { email, name, initialMessage: `Sohbette ${words}` });
  const other = await addRequest(url, { projectDescription: `Yazın: ${email.toUpperCase()}.` });

  const findings = await read(`/privacy/records?email=${email.toUpperCase()}`);
  expect(findings).toMatchObject({
    isStaff: false,
    erasable: {
      requests: 2,
      writings: 2,
      chats: 1,
      contacts: 1,
      copies: 1,
      organizationNames: 2,
      accounts: 1,
      sessions: 1,
    },
    kept: { documents: 1 },
  });
  expect(findings.erasable.mentions).toBeGreaterThan(0);
  const file = await admin.get(`/api/privacy/export?email=${email}&language=en`);
  expect(file.headers.get('content-disposition')).toMatch(/^attachment/);
  for (const part of [
    message.reference,
    `${name} arandı`,
    `Sayın ${name}`,
    `Sohbette ${words}`,
    '>0.7<',
    '127.0.0.1',
    'Signed in',
    made.projectCode,
  ]) {
    expect(file.body).toContain(part);
  }
  expect(file.body).not.toMatch(/<script|token=/);
  expect(file.body).not.toContain(other.reference);

  expect(await tablesHolding(email)).toEqual(
    expect.arrayContaining(['requests', 'chats', 'contacts', 'outbox_mails', 'up_users']),
  );
  const events = await read(`/audit-events?recordId=${message.id}`);
  expect(await post('/privacy/erase', { email })).toMatchObject({
    requests: 2,
    chats: 1,
    accounts: 1,
  });
  expect(await tablesHolding(email, name, words)).toEqual([]);

  expect((await customer.client.get('/api/auth/me')).status).toBe(401);
  expect((await read(`/verify/${report.verificationCode}`)).state).toBe('valid');
  expect(await statusOf(`/documents/${report.id}/file`)).toBe(200);
  expect(await read(`/jobs/${made.jobId}`)).toMatchObject({ description: null });
  expect((await read(`/requests/${other.id}`)).projectDescription).toBe('Yazın: […].');
  expect(await read(`/audit-events?recordId=${message.id}`)).toEqual(events);
  expect(
    Object.values((await read(`/privacy/records?email=${email}`)).erasable).filter(Boolean),
  ).toEqual([]);
});

test('erasure spares a longer address, and what staff have since written', async () => {
  const email = uniqueEmail();
  const { id } = await addMessage(url, { email, message: 'Merhaba\n\nVinç' });
  const neighbour = await addMessage(url, { email: `v${email}` });
  const { organizationId, jobId } = await post(`/requests/${id}/convert`);
  await bodyOf(admin.patch(`/api/organizations/${organizationId}`, { name: 'Örnek Döküm A.Ş.' }));
  await bodyOf(
    admin.patch(`/api/jobs/${jobId}`, { description: 'Merhaba\n\nVinç\nKapsam: yük testi' }),
  );
  expect(await read(`/privacy/export?email=${email}`)).not.toContain('Kapsam');

  await post('/privacy/erase', { email });
  expect((await read(`/organizations/${organizationId}`)).name).toBe('Örnek Döküm A.Ş.');
  expect((await read(`/jobs/${jobId}`)).description).toBe('Kapsam: yük testi');
  expect((await read(`/requests?q=v${email}`)).items).toMatchObject([{ id: neighbour.id }]);
  expect((await read(`/outbox?q=v${email}`)).total).toBe(1);
});

test('an organization that colleagues use keeps the name of the person who is erased', async () => {
  const { email, organizationId, fullName } = await addCustomer(admin);
  await addCustomer(admin, { organizationId });
  expect((await post('/privacy/erase', { email })).organizationNames).toBe(0);
  expect((await read(`/organizations/${organizationId}`)).name).toBe(fullName);
});

test('a staff account’s address is not erased', async () => {
  const { email } = await addStaff(admin, 'editor');
  const { id } = await addMessage(url, { email });
  expect((await read(`/privacy/records?email=${email}`)).isStaff).toBe(true);
  const answer = await admin.post('/api/privacy/erase', { email });
  expect([answer.status, answer.body.error.code]).toEqual([409, 'address_of_staff']);
  expect(await statusOf(`/requests/${id}`)).toBe(200);
});

test('retention removes what has long been idle, with its mail, and says how much beforehand', async () => {
  const setRetention = (periods) => admin.patch('/api/privacy/retention', periods);
  onTestFinished(() => bodyOf(setRetention({ requestDays: null, chatDays: null })));
  expect(await read('/privacy/retention')).toMatchObject({ requestDays: null, chatDays: null });
  const [idle, noted] = [await addRequest(url), await addRequest(url)];
  const { jobId } = await post(`/requests/${idle.id}/convert`);
  const chat = await addChat(url);
  const longAgo = minutesAgo(3100 * 24 * 60);
  await withDatabase(product, async (db) => {
    await db('requests')
      .whereIn('id', [idle.id, noted.id])
      .update({ created_at: longAgo, last_activity_at: longAgo });
    await db('chats').where({ id: chat.id }).update({ active_at: longAgo });
    const row = await db('requests').where({ id: noted.id }).first();
    const keys = Array.from({ length: 250 }, (_, at) => `${noted.id}-${at}`);
    await db.batchInsert(
      'requests',
      keys.map((key) => ({ ...row, id: key, reference: key, submission_hash: key })),
      100,
    );
  });
  await post(`/requests/${noted.id}/notes`, { text: 'Yeniden arandı' });

  const preview = () => read('/privacy/retention/preview?requestDays=3000&chatDays=3000');
  expect(await preview()).toEqual({ requests: 251, openRequests: 250, chats: 1 });
  for (const requestDays of [0, 1.5, 4000, 'soon'])
    expect((await setRetention({ requestDays })).status).toBe(400);

  await bodyOf(setRetention({ requestDays: 3000 }));
  await expect.poll(preview).toEqual({ requests: 0, openRequests: 0, chats: 1 });
  await bodyOf(setRetention({ chatDays: 3000 }));
  await expect.poll(() => statusOf(`/chats/${chat.id}`)).toBe(404);
  expect(await statusOf(`/requests/${idle.id}`)).toBe(404);
  expect((await read(`/outbox?q=${idle.reference}`)).total).toBe(0);
  expect([await statusOf(`/requests/${noted.id}`), await statusOf(`/jobs/${jobId}`)]).toEqual([
    200, 200,
  ]);

  await post('/privacy/erase', { email: idle.email });
  expect((await read(`/jobs/${jobId}`)).description).toBeNull();
});
