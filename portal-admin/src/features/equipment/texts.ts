import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('register', {
  title: { tr: 'Ekipmanlar', en: 'Equipment' },
  description: {
    tr: 'Müşterilerin periyodik kontrole tabi ekipmanları ve kontrol tarihleri.',
    en: 'Customers’ equipment that needs periodic inspection, and when it is due.',
  },
  none: { tr: 'Henüz ekipman yok', en: 'No equipment yet' },
  noneText: {
    tr: 'Ekipmanları tek tek ekleyin veya mevcut Excel listenizi içe aktarın.',
    en: 'Add items one by one, or import the Excel list that you already keep.',
  },
  new: { tr: 'Yeni Ekipman', en: 'New item' },
  import: { tr: 'İçe aktar', en: 'Import' },
  export: { tr: 'Dışa aktar', en: 'Export' },
  'export.xlsx': { tr: 'Excel (XLSX)', en: 'Excel (XLSX)' },
  'export.csv': { tr: 'CSV', en: 'CSV' },
  labelsOfAll: { tr: 'Etiketler', en: 'Labels' },
  labelsOfChosen: { tr: 'Seçilenlerin etiketleri', en: 'Labels of the selection' },
  printLabel: { tr: 'Etiketi yazdır', en: 'Print the label' },
  onlyOfJob: { tr: 'Yalnızca bir işin ekipmanları', en: 'Only the items of one job' },
  onlyOfRequest: { tr: 'Yalnızca bir talebin ekipmanları', en: 'Only the items of one request' },

  name: { tr: 'Ekipman adı', en: 'Name' },
  type: { tr: 'Tür', en: 'Type' },
  noType: { tr: 'Belirtilmedi', en: 'Not set' },
  serialNumber: { tr: 'Seri no', en: 'Serial number' },
  maker: { tr: 'Üretici', en: 'Maker' },
  year: { tr: 'İmal yılı', en: 'Year of manufacture' },
  capacity: { tr: 'Kapasite', en: 'Capacity' },
  interval: { tr: 'Kontrol periyodu (ay)', en: 'Interval (months)' },
  lastInspection: { tr: 'Son kontrol', en: 'Last inspection' },
  nextDue: { tr: 'Sonraki kontrol', en: 'Next due date' },
  dueFollows: { tr: 'Boş bırakılırsa: {day}', en: 'If left empty: {day}' },
  dueFollowsLater: {
    tr: 'Boş bırakılırsa son kontrol ve periyottan hesaplanır.',
    en: 'If left empty, it follows from the last inspection and the interval.',
  },
  datesOfReport: {
    tr: 'Bu tarihler yayımlanmış bir rapordan geliyor. Yalnızca raporu revize ederek veya daha yeni bir kontrol tarihi girerek değiştirilebilir.',
    en: 'These dates come from a released report. They change only with a correction of it, or with a later inspection date.',
  },
  editTitle: { tr: 'Ekipmanı Düzenle', en: 'Edit the item' },
  created: { tr: 'Ekipman eklendi.', en: 'The item has been added.' },

  retire: { tr: 'Kullanımdan kaldır', en: 'Retire' },
  retireTitle: { tr: 'Ekipmanı Kullanımdan Kaldır', en: 'Retire the item' },
  retireText: {
    tr: '“{name}” kontrol takviminden ve hatırlatmalardan çıkar. Raporları saklanır; ekipmanı yeniden kullanıma alabilirsiniz.',
    en: '“{name}” will no longer fall due or cause reminders. Its reports are kept, and you can put it back in service.',
  },
  retired: { tr: 'Ekipman kullanımdan kaldırıldı.', en: 'The item has been retired.' },
  restore: { tr: 'Yeniden kullanıma al', en: 'Put back in service' },
  restored: { tr: 'Ekipman yeniden kullanımda.', en: 'The item is back in service.' },
  deleteTitle: { tr: 'Ekipmanı Sil', en: 'Delete the item' },
  deleteText: {
    tr: '“{name}” kalıcı olarak silinir ve basılmış etiketi geçersiz olur. Emin misiniz?',
    en: '“{name}” will be deleted for good, and its printed label will stop working. Are you sure?',
  },
  deleted: { tr: 'Ekipman silindi.', en: 'The item has been deleted.' },

  toList: { tr: 'Ekipmanlara dön', en: 'Back to the equipment' },
  notFound: { tr: 'Ekipman bulunamadı', en: 'Item not found' },
  notFoundText: {
    tr: 'Silinmiş veya bağlantı hatalı olabilir.',
    en: 'It may have been deleted, or the link may be wrong.',
  },
  label: { tr: 'QR Etiketi', en: 'QR label' },
  scanPage: { tr: 'Okutulunca açılan sayfa', en: 'What a scan shows' },
  plannedIn: { tr: 'Kontrolü planlandı:', en: 'Its inspection is planned:' },
});
