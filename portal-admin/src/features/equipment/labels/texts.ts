import { defineTexts } from '../../../locales/i18n';

export const texts = defineTexts('labels', {
  title: { tr: 'QR Etiketleri', en: 'QR labels' },
  description: {
    tr: 'A4 etiket kâğıdı: sayfada 21 adet (3 × 7), 63,5 × 38,1 mm.',
    en: 'A4 label sheets: 21 to a sheet (3 × 7), 63.5 × 38.1 mm.',
  },
  print: { tr: 'Yazdır', en: 'Print' },
  choice: { tr: 'Yazdırma', en: 'Printing' },
  start: { tr: 'İlk etiketin yeri', en: 'First label goes to' },
  startHint: {
    tr: 'Kısmen kullanılmış bir kâğıtta ilk boş etiketi seçin.',
    en: 'On a part-used sheet, choose the first free label.',
  },
  place: { tr: '{row}. satır, {column}. sütun', en: 'Row {row}, column {column}' },
  labels_one: { tr: '{count} etiket', en: '{count} label' },
  labels_other: { tr: '{count} etiket', en: '{count} labels' },
  sheets_one: { tr: '{count} sayfa', en: '{count} sheet' },
  sheets_other: { tr: '{count} sayfa', en: '{count} sheets' },
  scale: {
    tr: 'Yazdırırken ölçeği %100 (gerçek boyut) seçin. Etikette tarih bulunmaz; okutulduğunda güncel durum görünür.',
    en: 'Print at 100% (actual size). A label bears no date: a scan always shows the present state.',
  },
  localLink: {
    tr: 'Bu karekodlar yalnızca sunucunun kendisinde açılır. Yazdırmadan önce PUBLIC_URL ayarlanmalıdır.',
    en: 'These QR codes open only on the server itself. PUBLIC_URL must be set before they are printed.',
  },
  choose: { tr: 'Bir firma seçin', en: 'Choose an organization' },
  chooseText: {
    tr: 'Ekipman listesinde seçtiğiniz veya filtrelediğiniz ekipmanların etiketlerini de yazdırabilirsiniz.',
    en: 'You can also print the labels of what you select or filter in the equipment list.',
  },
  none: { tr: 'Etiketi yazdırılacak ekipman yok', en: 'There is no equipment to label' },
  serial: { tr: 'Seri no', en: 'Serial no.' },
  qr: { tr: 'Karekod: {name}', en: 'QR code: {name}' },
});
