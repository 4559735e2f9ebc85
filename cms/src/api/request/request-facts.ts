import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import type { Language, Text } from '@mihenk/shared/language';
import { headlineOf } from '@mihenk/shared/request-text';
import { CONTACT_METHODS, URGENCIES } from '@mihenk/shared/requests';
import { formatPhone } from '@mihenk/shared/text/phone';
import { itemLine } from '../equipment/selections';

export const LABELS = {
  name: { tr: 'Ad soyad', en: 'Full name' },
  company: { tr: 'Firma', en: 'Company' },
  contactPerson: { tr: 'Yetkili kişi', en: 'Contact person' },
  preferredContact: { tr: 'İletişim tercihi', en: 'Preferred contact' },
  services: { tr: 'Hizmetler', en: 'Services' },
  urgency: { tr: 'Aciliyet', en: 'Urgency' },
  subject: { tr: 'Konu', en: 'Subject' },
  message: { tr: 'Mesaj', en: 'Message' },
  description: { tr: 'Proje açıklaması', en: 'Project description' },
  additionalNotes: { tr: 'Ek notlar', en: 'Additional notes' },
  site: { tr: 'Saha', en: 'Site' },
  project: { tr: 'Proje', en: 'Project' },
  wishedDate: { tr: 'İstenen tarih', en: 'Wished date' },
  equipment: { tr: 'Kontrol edilecek ekipmanlar', en: 'Equipment to inspect' },
  reference: { tr: 'Referans numarası', en: 'Reference number' },
  receivedAt: { tr: 'Geliş zamanı', en: 'Received' },
  kind: { tr: 'Tür', en: 'Kind' },
  state: { tr: 'Durum', en: 'Status' },
  owner: { tr: 'Sorumlu', en: 'Owner' },
  privacyVersion: { tr: 'Gizlilik beyanı sürümü', en: 'Privacy notice version' },
} satisfies Record<string, Text>;

type Fact = [label: Text, value: string | null];

export function itemLines(request: InboxRequest): string | null {
  return (request.kind === 'visit' && request.equipment?.map(itemLine).join('\n')) || null;
}

function allFacts(request: InboxRequest, language: Language): Fact[] {
  const ways: Fact[] = [
    [CONTACT_METHODS.email, request.email],
    [CONTACT_METHODS.phone, request.phone && formatPhone(request.phone)],
  ];
  const urgency: Fact = [LABELS.urgency, URGENCIES[request.urgency][language]];
  switch (request.kind) {
    case 'contact':
      return [
        [LABELS.name, request.name],
        ...ways,
        [LABELS.subject, request.subject],
        [LABELS.message, request.message],
      ];
    case 'visit':
      return [
        [LABELS.company, request.companyName],
        [LABELS.name, request.name],
        ...ways,
        [LABELS.site, request.siteName],
        [LABELS.project, request.projectName],
        [LABELS.wishedDate, request.wishedDate],
        urgency,
        [LABELS.message, request.message],
        [LABELS.equipment, itemLines(request)],
      ];
    case 'quote':
      return [
        [LABELS.company, request.companyName],
        [LABELS.contactPerson, request.contactPerson],
        ...ways,
        [LABELS.preferredContact, CONTACT_METHODS[request.preferredContactMethod][language]],
        [LABELS.services, headlineOf(request, language).topic],
        urgency,
        [LABELS.description, request.projectDescription],
        [LABELS.additionalNotes, request.additionalNotes],
      ];
  }
}

/** Everything that the sender filled in, labelled. */
export function factsOf(
  request: InboxRequest,
  language: Language,
): { label: Text; value: string }[] {
  return allFacts(request, language).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}
