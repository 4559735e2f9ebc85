import { defineTexts } from '../../../locales/i18n';

export const texts = defineTexts('staffDocumentParts', {
  documents: { tr: 'Dökümanlar', en: 'Documents' },
  none: { tr: 'Henüz döküman yok', en: 'No documents yet' },
  seeAll: { tr: 'Tümünü gör', en: 'See all' },
  upload: { tr: 'Döküman Yükle', en: 'Upload documents' },
  date: { tr: 'Tarih', en: 'Date' },
  'status.draft': { tr: 'Taslak', en: 'Draft' },
  'status.final': { tr: 'Final', en: 'Final' },
  'status.suspended': { tr: 'Askıda', en: 'Suspended' },
  'status.archived': { tr: 'Arşivlenmiş', en: 'Archived' },
  noFile: { tr: 'Dosya bekleniyor', en: 'Waiting for its file' },
  correctionInDraft: { tr: 'Revizyon taslakta', en: 'Revision in draft' },
  withdrawn: { tr: 'Geri çekildi', en: 'Withdrawn' },
});
