import { defineTexts } from '../../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('staffFindings', {
  add: { tr: 'Bulgu Ekle', en: 'Add a finding' },
  added: { tr: 'Bulgu kaydedildi', en: 'The finding was recorded' },
  editTitle: { tr: 'Bulguyu düzenle', en: 'Edit the finding' },
  text: { tr: 'Bulgu', en: 'Finding' },
  textHint: { tr: 'Ne görüldü, nerede ve ne yapılmalı?', en: 'What was seen, where, and what must be done?' },
  item: { tr: 'Ekipman', en: 'Item' },
  wholeReport: { tr: 'Raporun tamamı', en: 'The whole report' },
  noneOnReport: { tr: 'Bu rapora bulgu kaydedilmedi. Müşteri, bulguları rapor yayımlandığında görür.', en: 'No finding is recorded on this report. The customer sees findings once the report is released.' },
  noneOnItem: { tr: 'Bu ekipmanın bulgusu yok. Bulgular raporun sayfasından eklenir.', en: 'This item has no findings. They are added on the page of a report.' },
  deleteTitle: { tr: 'Bulguyu sil', en: 'Delete the finding' },
  deleteText: { tr: 'Bu bulgu kalıcı olarak silinecek.', en: 'This finding will be deleted for good.' },
  deleted: { tr: 'Bulgu silindi', en: 'The finding was deleted' },

  noteToCustomer: { tr: 'Müşteriye not', en: 'Note to the customer' },
  'action.close': { tr: 'Bulguyu kapat', en: 'Close the finding' },
  'action.sendBack': { tr: 'Geri gönder', en: 'Send back' },
  'action.reopen': { tr: 'Yeniden aç', en: 'Reopen' },
  'done.close': { tr: 'Bulgu kapatıldı', en: 'The finding was closed' },
  'done.sendBack': { tr: 'Bulgu müşteriye geri gönderildi', en: 'The finding was sent back to the customer' },
  'done.reopen': { tr: 'Bulgu yeniden açıldı', en: 'The finding was reopened' },
});
