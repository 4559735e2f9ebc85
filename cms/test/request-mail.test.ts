import type { Page } from '@mihenk/shared/contracts/list';
import type { Receipt } from '@mihenk/shared/contracts/requests';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../../ops/testing/client';
import { startProductWithMail } from '../../ops/testing/product-with-mail';
import { uniqueEmail } from '../../ops/testing/samples';
import { sampleMessage, sampleQuote } from './support/requests';

const product = await startProductWithMail({ env: { RATE_LIMIT_FACTOR: '1', TRUST_PROXY: '1' } });
afterAll(() => product.stop());
const admin = await signIn(product.url, product.admin);

function visitorAt(address: string) {
  return createClient(product.url, { headers: { 'X-Forwarded-For': address } });
}

async function setCompany(email: string | null, emailNotifications = true) {
  await bodyOf(admin.patch('/api/settings', { email, features: { emailNotifications } }));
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
  expect(await mailsQueuedFor(receipt)).toBe(1);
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
