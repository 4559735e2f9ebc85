import type { Page } from '@mihenk/shared/contracts/list';
import type { Receipt } from '@mihenk/shared/contracts/request-fields';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { startProductWithMail } from '../harness/product-with-mail';
import { uniqueEmail } from '../harness/samples';
import { createInbox } from '../../cms/src/db/migrations/create-inbox';
import { createRequests } from '../../cms/src/db/migrations/create-requests';
import { minutesAgo, withDatabase } from './support/database';
import { addPendingCustomer } from './support/people';
import { addMessage, addRequest, sampleMessage, sampleQuote } from './support/requests';

const product = await startProductWithMail({ env: { RATE_LIMIT_FACTOR: '1', TRUST_PROXY: '1' } });
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);

function visitorAt(address: string) {
  return createClient(product.url, { headers: { 'X-Forwarded-For': address } });
}

async function setCompany(email: string | null, emailNotifications = true) {
  await bodyOf(admin.patch('/api/settings', { email, features: { emailNotifications } }));
}

function headerOf({ raw }, name: string) {
  return new RegExp(`^${name}: (.*)`, 'im').exec(raw.slice(0, raw.indexOf('\r\n\r\n')))?.[1];
}

async function mailsQueuedFor({ reference }: Receipt) {
  return (await bodyOf(admin.get<Page<unknown>>(`/api/outbox?q=${reference}`))).total;
}

test('the company is mailed a request once, in full, and as text', async () => {
  const company = uniqueEmail('company');
  await setCompany(company);
  const quote = sampleQuote({
    companyName: 'Örnek\r\nBcc: x@example.com',
    projectDescription: '<b>Kazan</b>',
    urgency: 'urgent',
  });
  await bodyOf(visitorAt('192.0.2.1').post('/api/quotes', quote));
  const receipt = await bodyOf(visitorAt('192.0.2.1').post<Receipt>('/api/quotes', quote));

  const mail = await product.mail.waitForMail(company);
  expect(mail.subject).toBe(`Teklif talebi ${receipt.reference}: Örnek Bcc: x@example.com`);
  for (const fact of [
    quote.email,
    '+90 532 123 45 67',
    'Tahribatsız Muayene',
    'Acil (1-2 gün)',
    '<b>Kazan</b>',
  ]) {
    expect(mail.text).toContain(fact);
  }
  expect(mail.html).not.toContain('<b>');
  expect(mail.to).toEqual([company]);
  expect(headerOf(mail, 'Bcc')).toBeUndefined();
  expect(headerOf(mail, 'Reply-To')).toBe(quote.email);
  expect(mail.links).toContain(`${product.url}/admin/requests/${receipt.id}`);
  // That one, and the sender's receipt.
  expect(await mailsQueuedFor(receipt)).toBe(2);
});

test('the receipt has the reference, in the sender’s language, and nothing that they typed', async () => {
  const company = uniqueEmail('company');
  await setCompany(company);
  const typed = 'CHEAP-PILLS';
  const common = { language: 'en', privacyVersion: typed };
  for (const { email, reference } of [
    await addRequest(product.url, {
      ...common,
      companyName: typed,
      contactPerson: typed,
      projectDescription: typed,
      additionalNotes: typed,
    }),
    await addMessage(product.url, { ...common, name: typed, subject: typed, message: typed }),
  ]) {
    const mail = await product.mail.waitForMail(email);
    expect(mail.subject).toMatch(new RegExp(`^We have your .*${reference}`));
    expect(JSON.stringify(mail)).not.toContain(typed);
    expect(headerOf(mail, 'Reply-To')).toBe(company);
  }
});

test('one mailbox gets ten receipts a day, however many requests name it', async () => {
  const email = uniqueEmail();
  for (let sent = 0; sent < 12; sent += 1)
    await bodyOf(visitorAt('192.0.2.6').post('/api/contact-messages', sampleMessage({ email })));
  expect((await admin.get(`/api/outbox?q=${email}`)).body.total).toBe(10);
});

test('with notifications off, a reply and account mail still go, the reply once and as text', async () => {
  const company = uniqueEmail('company');
  await setCompany(company, false);
  const request = await addMessage(product.url, { language: 'en' });
  const reply = { text: '<i>Hello</i> {site}\r\nBcc: x@example.com', idempotencyKey: 'one' };
  await Promise.all(
    [1, 2, 3].map(() => bodyOf(admin.post(`/api/requests/${request.id}/replies`, reply))),
  );

  const mail = await product.mail.waitForMail(request.email);
  expect(mail).toMatchObject({
    to: [request.email],
    subject: `About your message (${request.reference})`,
  });
  expect(mail.text).toContain('<i>Hello</i> {site}\nBcc: x@example.com');
  expect(mail.html).not.toContain('<i>');
  expect(['Reply-To', 'Bcc', 'Auto-Submitted'].map((name) => headerOf(mail, name))).toEqual([
    company,
    undefined,
    undefined,
  ]);
  expect(await mailsQueuedFor(request)).toBe(1);
  expect((await admin.get(`/api/requests/${request.id}`)).body).toMatchObject({
    state: 'in-progress',
    ownerId: expect.any(String),
  });
  await product.mail.waitForMail((await addPendingCustomer(product.url)).email);
});

test('while the mail server is down a reply says why it waits; afterwards each mail arrives once', async () => {
  const company = uniqueEmail('company');
  await setCompany(company);
  await product.mail.pause();
  const { id, email } = await addRequest(product.url);
  const erased = await addRequest(product.url);
  const reply = await bodyOf(
    admin.post(`/api/requests/${id}/replies`, { text: `Teklifi ${erased.email} iletecek` }),
  );
  const delivery = async () =>
    (await admin.get(`/api/requests/${id}/timeline`)).body.items[0].delivery;
  await expect.poll(delivery).toMatchObject({ state: 'waiting', reason: expect.any(String) });
  await bodyOf(admin.post('/api/privacy/erase', { email: erased.email }));

  await product.mail.restart();
  await admin.post(`/api/requests/${id}/replies/${reply.id}/retry`);
  await expect.poll(delivery).toMatchObject({ state: 'sent', reason: null });
  await expect.poll(async () => (await admin.get('/api/outbox/status')).body.waiting).toBe(0);
  const { text, html } = await product.mail.waitForMail(email, /iletecek/);
  expect([text, html]).toEqual(Array(2).fill(expect.stringContaining('Teklifi […] iletecek')));
  const arrived = async (address) => (await product.mail.mailsTo(address)).length;
  expect([await arrived(email), await arrived(company), await arrived(erased.email)]).toEqual([
    2, 1, 0,
  ]);
});

test('while the company has no address, those who handle requests are mailed', async () => {
  await setCompany(null);
  const { reference } = await bodyOf(
    visitorAt('192.0.2.2').post<Receipt>('/api/contact-messages', sampleMessage()),
  );
  expect(
    (await product.mail.waitForMail(product.admin.email, new RegExp(reference))).text,
  ).toContain('Merhaba');
});

test.each([
  ['notifications are off', false, {}],
  ['the honeypot is filled', true, { website: 'x' }],
])('nobody is mailed when %s', async (_, notifications, changes) => {
  await setCompany(uniqueEmail('company'), notifications);
  const receipt = await bodyOf(
    visitorAt('192.0.2.3').post<Receipt>('/api/contact-messages', sampleMessage(changes)),
  );
  expect(await mailsQueuedFor(receipt)).toBe(0);
});

test('one address may send twenty requests, and holds up no other', async () => {
  await setCompany(uniqueEmail('company'), false);
  const eager = visitorAt('192.0.2.4');
  for (let sent = 0; sent < 20; sent += 1)
    await bodyOf(eager.post('/api/contact-messages', sampleMessage()));
  expect((await eager.post('/api/quotes', sampleQuote())).status).toBe(429);
  expect((await visitorAt('192.0.2.5').post('/api/quotes', sampleQuote())).status).toBe(201);
});

test('requests stored before there was an inbox open in it, and are erased with their notices', async () => {
  const [time, email, reference] = [minutesAgo(600), uniqueEmail(), 'BCDFG-23456'];
  await withDatabase(product, (db) =>
    db.transaction(async (former) => {
      // PostgreSQL drops no table that a later one refers to. SQLite finds the new one by its name.
      if (product.databaseUrl)
        await former.schema.alterTable('request_equipment', (table) =>
          table.dropForeign('request_id'),
        );
      for (const name of ['conversions', 'request_entries', 'requests'])
        await former.schema.dropTable(name);
      await former.raw('drop index outbox_mails_about_id_index');
      await former.raw('drop index outbox_mails_recipient_index');
      await former.raw('alter table outbox_mails drop column about_id');
      await former.raw('alter table accounts drop column privacy_version');
      await createRequests(former);
      // prettier-ignore
      await former('requests').insert({
        id: 'former', reference, submission_hash: 'former', kind: 'quote', state: 'new',
        name: 'Örnek Kişi', company_name: 'Eski Firma', email, phone: '+905321234567',
        message: 'Kazan', services: '[{"id":"ndt","name":{"tr":"Muayene","en":"Testing"}}]',
        urgency: 'urgent', preferred_contact_method: 'phone', language: 'tr', privacy_version: '1.0',
        search_text: 'eski firma +905321234567', created_at: time, updated_at: time,
      });
      // prettier-ignore
      await former('outbox_mails').insert({
        id: 'former', recipient: 'info@example.com', subject: `Teklif talebi ${reference}: Eski Firma`,
        state: 'sent', attempts: 1, search_text: reference.toLowerCase(), created_at: time,
      });
      await createInbox(former);
    }),
  );

  expect((await admin.get('/api/requests?q=05321234567+testing')).body.items).toMatchObject([
    { reference, companyName: 'Eski Firma', services: ['ndt'], ownerId: null, updatedAt: time },
  ]);
  const preview = await admin.get('/api/privacy/retention/preview?requestDays=3650');
  expect(preview.body.requests).toBe(0);
  await bodyOf(admin.post('/api/requests/former/notes', { text: 'Arandı' }));
  await bodyOf(admin.post('/api/requests/former/convert'));
  expect(await mailsQueuedFor({ id: 'former', reference })).toBe(1);
  await bodyOf(admin.post('/api/privacy/erase', { email }));
  expect(await mailsQueuedFor({ id: 'former', reference })).toBe(0);
});
