export const documentActions = {
  'document.created': { tr: 'Döküman oluşturuldu', en: 'Document created' },
  'document.updated': { tr: 'Döküman düzenlendi', en: 'Document edited' },
  'document.fileReplaced': { tr: 'Döküman dosyası yüklendi', en: 'Document file uploaded' },
  'document.released': { tr: 'Döküman yayımlandı', en: 'Document released' },
  'document.revised': { tr: 'Döküman revizyonu açıldı', en: 'Document revision begun' },
  'document.revisionDiscarded': { tr: 'Taslak revizyon silindi', en: 'Draft revision discarded' },
  'document.revisionWithdrawn': {
    tr: 'Önceki revizyon geri çekildi',
    en: 'Earlier revision withdrawn',
  },
  'document.suspended': { tr: 'Döküman askıya alındı', en: 'Document suspended' },
  'document.unsuspended': { tr: 'Döküman askıdan çıkarıldı', en: 'Document suspension lifted' },
  'document.archived': { tr: 'Döküman arşivlendi', en: 'Document archived' },
  'document.unarchived': {
    tr: 'Döküman arşivden çıkarıldı',
    en: 'Document taken from the archive',
  },
  'document.downloaded': { tr: 'Döküman indirildi', en: 'Document downloaded' },
  'document.previewed': { tr: 'Döküman görüntülendi', en: 'Document viewed' },
  'document.deleted': { tr: 'Döküman silindi', en: 'Document deleted' },
} as const;
