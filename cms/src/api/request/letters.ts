import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import type { Language } from '@mihenk/shared/language';
import { recordPath } from '@mihenk/shared/urls';
import { publicLink } from '../../runtime/current-config';
import type { Letter } from '../mail/render-mail';
import { factsOf, LABELS } from './request-facts';

const SUBJECTS = {
  quote: { tr: 'Teklif talebi {reference}: {topic}', en: 'Quote request {reference}: {topic}' },
  contact: {
    tr: 'İletişim mesajı {reference}: {topic}',
    en: 'Contact message {reference}: {topic}',
  },
  visit: { tr: 'Ziyaret talebi {reference}: {topic}', en: 'Visit request {reference}: {topic}' },
};

const ORIGINS = {
  tr: { tr: 'Sitenin Türkçe formundan gönderildi.', en: 'Sent from the site’s Turkish form.' },
  en: { tr: 'Sitenin İngilizce formundan gönderildi.', en: 'Sent from the site’s English form.' },
  portal: { tr: 'Müşteri portalından gönderildi.', en: 'Sent from the customer portal.' },
};

/** Tells the company of a request, in full. */
export function requestLetter(request: InboxRequest, language: Language): Letter {
  return {
    subject: SUBJECTS[request.kind],
    paragraphs: [ORIGINS[request.kind === 'visit' ? 'portal' : request.language]],
    params: {
      reference: request.reference,
      topic: request.kind === 'contact' ? request.subject : request.companyName,
    },
    facts: factsOf(request, language),
    action: {
      label: { tr: 'Talebi aç', en: 'Open the request' },
      url: publicLink(recordPath('requests', request.id)),
    },
    replyTo: request.email,
    aboutId: request.id,
  };
}

const RECEIPTS = {
  quote: {
    tr: 'Teklif talebinizi aldık ({reference})',
    en: 'We have your quote request ({reference})',
  },
  contact: { tr: 'Mesajınızı aldık ({reference})', en: 'We have your message ({reference})' },
  visit: {
    tr: 'Ziyaret talebinizi aldık ({reference})',
    en: 'We have your visit request ({reference})',
  },
};

/** It repeats nothing that was typed, not even the name, so the forms cannot carry a message. */
export function receiptLetter({ id, kind, reference }: InboxRequest, replyTo?: string): Letter {
  return {
    subject: RECEIPTS[kind],
    paragraphs: [
      {
        tr: 'Bize ulaştığınız için teşekkür ederiz. En kısa sürede size dönüş yapacağız. Bizi aradığınızda veya bize yazdığınızda lütfen aşağıdaki numarayı belirtin.',
        en: 'Thank you for getting in touch. We will get back to you as soon as possible. When you call or write to us, please quote the number below.',
      },
      {
        tr: 'Bunu siz göndermediyseniz bir şey yapmanız gerekmez.',
        en: 'If this was not you, there is nothing to do.',
      },
    ],
    params: { reference },
    facts: [{ label: LABELS.reference, value: reference }],
    replyTo,
    aboutId: id,
  };
}

const REPLIES = {
  quote: {
    tr: 'Teklif talebiniz hakkında ({reference})',
    en: 'About your quote request ({reference})',
  },
  contact: { tr: 'Mesajınız hakkında ({reference})', en: 'About your message ({reference})' },
  visit: {
    tr: 'Ziyaret talebiniz hakkında ({reference})',
    en: 'About your visit request ({reference})',
  },
};

export function replyLetter(
  { id, kind, reference }: Pick<InboxRequest, 'id' | 'kind' | 'reference'>,
  { text, author, replyTo }: { text: string; author: string; replyTo: string },
): Letter {
  return {
    subject: REPLIES[kind],
    paragraphs: [
      { tr: '{text}', en: '{text}' },
      { tr: '{author}', en: '{author}' },
    ],
    params: { reference, text, author },
    replyTo,
    isPersonal: true,
    aboutId: id,
  };
}
