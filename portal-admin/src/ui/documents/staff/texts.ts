import { defineTexts } from '../../../locales/i18n';

export const texts = defineTexts('staffDocumentParts', {
  documents: { tr: 'Dökümanlar', en: 'Documents' },
  none: { tr: 'Henüz döküman yok', en: 'No documents yet' },
  seeAll: { tr: 'Tümünü gör', en: 'See all' },
  upload: { tr: 'Döküman Yükle', en: 'Upload documents' },
  date: { tr: 'Tarih', en: 'Date' },
  noFile: { tr: 'Dosya bekleniyor', en: 'Waiting for its file' },
  correctionInDraft: { tr: 'Revizyon taslakta', en: 'Revision in draft' },
  withdrawn: { tr: 'Geri çekildi', en: 'Withdrawn' },
});
