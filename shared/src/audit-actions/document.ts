export const documentActions = {
  'document.created': { tr: 'Döküman oluşturuldu', en: 'Document created' },
  'document.fileReplaced': { tr: 'Döküman dosyası yüklendi', en: 'Document file uploaded' },
  'document.released': { tr: 'Döküman yayımlandı', en: 'Document released' },
  'document.downloaded': { tr: 'Döküman indirildi', en: 'Document downloaded' },
  'document.deleted': { tr: 'Döküman silindi', en: 'Document deleted' },
} as const;
