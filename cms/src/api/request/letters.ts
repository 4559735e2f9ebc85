import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import type { Language, Text } from '@mihenk/shared/language';
import { CONTACT_METHODS, URGENCIES } from '@mihenk/shared/requests';
import { formatPhone } from '@mihenk/shared/text/phone';
import type { Letter } from '../mail/render-mail';

type Fact = [label: Text, value: string | null];

function factsOf(request: InboxRequest, language: Language): Fact[] {
  const ways: Fact[] = [
    [CONTACT_METHODS.email, request.email],
    [CONTACT_METHODS.phone, request.phone && formatPhone(request.phone)],
  ];
  if (request.kind === 'contact') {
    return [
      [{ tr: 'Ad soyad', en: 'Full name' }, request.name],
      ...ways,
      [{ tr: 'Konu', en: 'Subject' }, request.subject],
      [{ tr: 'Mesaj', en: 'Message' }, request.message],
    ];
  }
  return [
    [{ tr: 'Firma', en: 'Company' }, request.companyName],
    [{ tr: 'Yetkili kişi', en: 'Contact person' }, request.contactPerson],
    ...ways,
    [
      { tr: 'İletişim tercihi', en: 'Preferred contact' },
      CONTACT_METHODS[request.preferredContactMethod][language],
    ],
    [
      { tr: 'Hizmetler', en: 'Services' },
      request.serviceNames.map((name) => name[language]).join(', '),
    ],
    [{ tr: 'Aciliyet', en: 'Urgency' }, URGENCIES[request.urgency][language]],
    [{ tr: 'Proje açıklaması', en: 'Project description' }, request.projectDescription],
    [{ tr: 'Ek notlar', en: 'Additional notes' }, request.additionalNotes],
  ];
}

const SUBJECTS = {
  quote: { tr: 'Teklif talebi {reference}: {topic}', en: 'Quote request {reference}: {topic}' },
  contact: {
    tr: 'İletişim mesajı {reference}: {topic}',
    en: 'Contact message {reference}: {topic}',
  },
};

/** Tells the company of a request, in full. */
export function requestLetter(request: InboxRequest, language: Language): Letter {
  const paragraph =
    request.language === 'en'
      ? { tr: 'Sitenin İngilizce formundan gönderildi.', en: 'Sent from the site’s English form.' }
      : { tr: 'Sitenin Türkçe formundan gönderildi.', en: 'Sent from the site’s Turkish form.' };
  return {
    subject: SUBJECTS[request.kind],
    paragraphs: [paragraph],
    params: {
      reference: request.reference,
      topic: request.kind === 'quote' ? request.companyName : request.subject,
    },
    facts: factsOf(request, language).flatMap(([label, value]) =>
      value ? [{ label, value }] : [],
    ),
    action: {
      label: { tr: 'Gönderene yazın', en: 'Write to the sender' },
      url: `mailto:${encodeURIComponent(request.email).replace('%40', '@')}`,
    },
  };
}
