import type { Page } from '@mihenk/shared/contracts/list';
import type { Receipt } from '@mihenk/shared/contracts/request-fields';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import type { Settings } from '@mihenk/shared/content/settings';
import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { sampleMessage, sampleQuote } from './support/requests';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);

async function listed(query: string) {
  return (await bodyOf(admin.get<Page<InboxRequest>>(`/api/requests?${query}`))).items;
}

test('a quote request is stored with its defaults and the privacy notice’s version', async () => {
  const quote = sampleQuote({
    phone: '0532 123 45 67',
    services: ['ndt', 'welding-inspection', 'calibration', 'ndt'],
  });
  const answer = await visitor.post<Receipt>('/api/quotes', quote, {
    headers: { 'Accept-Language': 'en' },
  });
  expect(answer.status).toBe(201);

  expect(await listed(`q=${answer.body.reference}`)).toMatchObject([
    {
      ...quote,
      ...answer.body,
      kind: 'quote',
      state: 'new',
      phone: '+905321234567',
      services: ['ndt', 'welding-inspection', 'calibration'],
      serviceNames: [
        { tr: 'Tahribatsız Muayene' },
        { en: expect.stringMatching(/weld/i) },
        { tr: 'Kalibrasyon' },
      ],
      urgency: 'normal',
      preferredContactMethod: 'email',
      language: 'en',
      privacyVersion: (await bodyOf(admin.get<Settings>('/api/settings'))).documents
        .privacyDeclarationVersion,
    },
  ]);
});

test('a message keeps the version of the notice that was shown, and is found by folded words', async () => {
  const message = sampleMessage({ message: 'ÇELİK halat\nölçümü', privacyVersion: '0.9' });
  await bodyOf(visitor.post('/api/contact-messages', message));
  expect(await listed(`kind=contact&q=celik+olcumu+${message.email}`)).toMatchObject([
    { ...message, phone: null },
  ]);
  expect(await listed(`kind=quote&q=${message.email}`)).toEqual([]);
});

test.each([
  ['', null],
  [null, expect.any(String)],
])('a notice’s version of %j is recorded as %s', async (privacyVersion, recorded) => {
  const message = sampleMessage({ privacyVersion });
  await bodyOf(visitor.post('/api/contact-messages', message));
  expect(await listed(`q=${message.email}`)).toMatchObject([{ privacyVersion: recorded }]);
});

test.each([
  [{ services: [] }, 'services', 'En az bir hizmet seçmelisiniz.'],
  [
    { services: ['constructor'] },
    'services',
    'Seçtiğiniz hizmetlerden biri sunulmuyor: constructor',
  ],
  [{ companyName: '  ' }, 'companyName', 'Lütfen tüm zorunlu alanları doldurun'],
  [{ email: 'a@b' }, 'email', 'Geçerli bir e-posta adresi girin'],
  [{ phone: '12' }, 'phone', 'Geçerli bir telefon numarası girin'],
  [{ urgency: 'now' }, 'urgency', 'Şunlardan biri olmalıdır: urgent, normal, flexible'],
  [
    { projectDescription: 'a'.repeat(10_001) },
    'projectDescription',
    'En fazla 10000 karakter olmalıdır',
  ],
])('a faulty quote is refused at its field (%#)', async (fault, field, message) => {
  const answer = await visitor.post('/api/quotes', sampleQuote(fault));
  expect(answer).toMatchObject({ status: 400, body: { error: { fields: { [field]: message } } } });
});

test.each([unique('key'), undefined])(
  'ten copies at once are stored once (key %#)',
  async (idempotencyKey) => {
    const quote = sampleQuote({ idempotencyKey });
    const receipts = await Promise.all(
      Array.from({ length: 10 }, () => bodyOf(visitor.post<Receipt>('/api/quotes', quote))),
    );
    expect(new Set(receipts.map(({ id }) => id)).size).toBe(1);
    expect(await listed(`q=${quote.email}`)).toHaveLength(1);
  },
);

test('a retry whose text was corrected is not lost', async () => {
  const message = sampleMessage({ idempotencyKey: unique('key') });
  await bodyOf(visitor.post('/api/contact-messages', message));
  await bodyOf(visitor.post('/api/contact-messages', { ...message, message: 'Düzeltme' }));
  expect(await listed(`q=${message.email}`)).toHaveLength(2);
});

test('a filled honeypot is answered like any request, and kept aside as spam', async () => {
  const message = sampleMessage({ website: 'https://example.com' });
  expect((await visitor.post('/api/contact-messages', message)).status).toBe(201);
  expect(await listed(`q=${message.email}`)).toEqual([]);
  expect(await listed(`state=spam&q=${message.email}`)).toHaveLength(1);
});
