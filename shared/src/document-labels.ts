import type { Document } from './contracts/documents';
import type { Text } from './language';

export const DOCUMENT_TYPE_LABELS = {
  report: { tr: 'Rapor', en: 'Report' },
  certificate: { tr: 'Sertifika', en: 'Certificate' },
  image: { tr: 'Görsel', en: 'Image' },
  video: { tr: 'Video', en: 'Video' },
  other: { tr: 'Diğer', en: 'Other' },
} as const satisfies Record<Document['type'], Text>;

export const DOCUMENT_STATUS_LABELS = {
  draft: { tr: 'Taslak', en: 'Draft' },
  final: { tr: 'Final', en: 'Final' },
  suspended: { tr: 'Askıda', en: 'Suspended' },
  archived: { tr: 'Arşivlenmiş', en: 'Archived' },
} as const satisfies Record<Document['status'], Text>;

/** Stands for the name of a report that went to the wrong company. */
export const HIDDEN_NAME: Text = { tr: 'Geri çekilen döküman', en: 'A withdrawn document' };
