import { bodyOf, createClient } from '../../harness/client';
import { unique, uniqueEmail } from '../../harness/samples';

export function sampleQuote(changes: object = {}) {
  return {
    companyName: unique('Örnek Firma'),
    contactPerson: 'Örnek Kişi',
    email: uniqueEmail(),
    phone: '+905321234567',
    services: ['ndt'],
    projectDescription: 'İki hava tankının periyodik kontrolü',
    ...changes,
  };
}

export function sampleMessage(changes: object = {}) {
  return {
    name: 'Örnek Kişi',
    email: uniqueEmail(),
    subject: unique('Konu'),
    message: 'Merhaba',
    ...changes,
  };
}

/** A stored quote request: what was sent, with its id and reference. */
export async function addRequest(url: string, changes: object = {}) {
  const quote = sampleQuote(changes);
  return { ...quote, ...(await bodyOf(createClient(url).post('/api/quotes', quote))) };
}

export async function addMessage(url: string, changes: object = {}) {
  const message = sampleMessage(changes);
  return {
    ...message,
    ...(await bodyOf(createClient(url).post('/api/contact-messages', message))),
  };
}
