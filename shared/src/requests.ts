import type { Text } from './language';

/** What the site's forms and the server both know of a request. It holds no Zod, for the islands. */
export const REQUEST_PATHS = { quote: '/quotes', contact: '/contact-messages' } as const;

export const URGENCIES = {
  urgent: { tr: 'Acil (1-2 gün)', en: 'Urgent (1-2 days)' },
  normal: { tr: 'Normal (1 hafta)', en: 'Normal (1 week)' },
  flexible: { tr: 'Esnek (2+ hafta)', en: 'Flexible (2+ weeks)' },
} as const satisfies Record<string, Text>;

export const CONTACT_METHODS = {
  email: { tr: 'E-posta', en: 'E-mail' },
  phone: { tr: 'Telefon', en: 'Phone' },
} as const satisfies Record<string, Text>;

/** The services that a quote may always name, beside the slugs of those that are published. */
export const STANDING_SERVICES = {
  ndt: { tr: 'Tahribatsız Muayene', en: 'Non-destructive Testing' },
  welding: { tr: 'Kaynak Muayenesi', en: 'Welding Inspection' },
  pressure: { tr: 'Basınçlı Kap Muayenesi', en: 'Pressure Vessel Inspection' },
  lifting: { tr: 'Kaldırma Ekipmanı Muayenesi', en: 'Lifting Equipment Inspection' },
  material: { tr: 'Malzeme Testleri', en: 'Material Testing' },
  calibration: { tr: 'Kalibrasyon', en: 'Calibration' },
} as const satisfies Record<string, Text>;

export const REQUEST_KINDS = {
  quote: { tr: 'Teklif talebi', en: 'Quote request' },
  contact: { tr: 'İletişim mesajı', en: 'Contact message' },
  visit: { tr: 'Ziyaret talebi', en: 'Visit request' },
} as const satisfies Record<string, Text>;

export const REQUEST_STATES = {
  new: { tr: 'Yeni', en: 'New' },
  'in-progress': { tr: 'İşlemde', en: 'In progress' },
  quoted: { tr: 'Teklif verildi', en: 'Quoted' },
  won: { tr: 'Kazanıldı', en: 'Won' },
  lost: { tr: 'Kaybedildi', en: 'Lost' },
  spam: { tr: 'Spam', en: 'Spam' },
} as const satisfies Record<string, Text>;

/** The states in which somebody still has to act. */
export const OPEN_STATES = ['new', 'in-progress', 'quoted'] as const;

/** How far a visit request has come, in the words that its customer is told. */
export const VISIT_STATES = {
  received: { tr: 'Alındı', en: 'Received' },
  'in-progress': { tr: 'İnceleniyor', en: 'Under review' },
  quoted: { tr: 'Teklif verildi', en: 'Quoted' },
  accepted: { tr: 'Kabul edildi', en: 'Accepted' },
  closed: { tr: 'Kapatıldı', en: 'Closed' },
} as const satisfies Record<string, Text>;

export const VISIT_STATE_OF: Record<keyof typeof REQUEST_STATES, keyof typeof VISIT_STATES> = {
  new: 'received',
  'in-progress': 'in-progress',
  quoted: 'quoted',
  won: 'accepted',
  lost: 'closed',
  spam: 'closed',
};
