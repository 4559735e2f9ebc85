import type { Text } from '@mihenk/shared/language';
import { CONTACT_METHODS } from '@mihenk/shared/requests';
import { LABELS } from '../request/request-facts';

export const WORDS = {
  ...LABELS,
  ...CONTACT_METHODS,
  controller: { tr: 'Veri sorumlusu', en: 'Data controller' },
  madeAt: { tr: 'Düzenlenme zamanı', en: 'Made' },
  account: { tr: 'Hesap', en: 'Account' },
  statedCompany: { tr: 'Kayıtta belirtilen firma', en: 'Company stated at registration' },
  language: { tr: 'Dil', en: 'Language' },
  createdAt: { tr: 'Oluşturulma', en: 'Created' },
  lastSignIn: { tr: 'Son giriş', en: 'Last sign-in' },
  reminders: { tr: 'Kontrol hatırlatmaları', en: 'Inspection reminders' },
  turnedOff: { tr: 'Kapalı', en: 'Turned off' },
  sessions: { tr: 'Oturumlar', en: 'Sessions' },
  activity: { tr: 'Hesap hareketleri', en: 'Account activity' },
  documents: { tr: 'Kişiye özel dökümanlar', en: 'Documents for this person alone' },
  answers: { tr: 'Bulgulara verilen yanıtlar', en: 'Answers to findings' },
  withPhoto: { tr: 'fotoğraflı', en: 'with a photo' },
  requests: { tr: 'Talepler', en: 'Requests' },
  note: { tr: 'İç not', en: 'Internal note' },
  reply: { tr: 'Yanıt', en: 'Reply' },
  chats: { tr: 'Sohbetler', en: 'Chats' },
  staff: { tr: 'Personel', en: 'Staff' },
  contacts: { tr: 'İrtibat kayıtları', en: 'Contact records' },
  position: { tr: 'Görevi', en: 'Position' },
  copies: { tr: 'İşlere aktarılan bilgiler', en: 'What was copied into jobs' },
  job: { tr: 'İş', en: 'Job' },
  jobDescription: { tr: 'İş açıklaması', en: 'Job description' },
  mails: { tr: 'Bu adrese yazılan e-postalar', en: 'Mail written to this address' },
} satisfies Record<string, Text>;
