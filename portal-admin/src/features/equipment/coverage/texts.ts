import { defineTexts } from '../../../locales/i18n';

export const texts = defineTexts('coverage', {
  title: { tr: 'Raporun Kapsadığı Ekipmanlar', en: 'Equipment in this report' },
  none: {
    tr: 'Bu rapora bağlı ekipman yok. Ekipman eklerseniz kontrol tarihleri bu rapordan güncellenir.',
    en: 'This report covers no equipment. Add items, and their due dates will follow from it.',
  },
  enter: { tr: 'Ekipman ve sonuç gir', en: 'Enter items and results' },
  editResults: { tr: 'Sonuçları düzenle', en: 'Edit the results' },
  addLater: { tr: 'Ekipman ekle', en: 'Add equipment' },
  frozen: {
    tr: 'Yayımlanmış sonuçlar yalnızca yeni bir revizyonla değiştirilebilir.',
    en: 'Released results can be changed only in a new revision.',
  },
  countsAtOnce: {
    tr: 'Bu rapor yayımlanmış. Eklediğiniz ekipmanların tarihleri kaydettiğiniz anda güncellenir; raporla birlikte yayımlanan sonuçlar değiştirilemez.',
    en: 'This report has been released. The dates of items that you add move as soon as you save, and the results released with it cannot be changed.',
  },
  item: { tr: 'Ekipman', en: 'Item' },
  result: { tr: 'Sonuç', en: 'Result' },
  choose: { tr: 'Seçin', en: 'Choose' },
  inspected: { tr: 'Kontrol tarihi', en: 'Inspection date' },
  next: { tr: 'Rapordaki sonraki tarih', en: 'Next date on the report' },
  nextDue: { tr: 'Sonraki kontrol', en: 'Next due' },
  dueOnRelease: { tr: 'Yayımlanınca sonraki kontrol', en: 'Next due on release' },
  noDate: { tr: 'Tarih yok', en: 'No date' },
  noInterval: { tr: 'Periyodu yok: tarih girin', en: 'No interval: enter a date' },
  now: { tr: 'Şu an: {day}', en: 'Now: {day}' },
  unchanged: { tr: 'Değişmez', en: 'Unchanged' },
  outdated: {
    tr: 'Değişmez: daha yeni bir kontrol var',
    en: 'Unchanged: there is a later inspection',
  },
  dropped: {
    tr: '“{name}” bu revizyonda yok. Yayımlanınca sonraki kontrolü: {day}',
    en: '“{name}” is not in this revision. Its next due date on release: {day}',
  },
  showAll: { tr: '{count} ekipmanı göster', en: 'Show {count} items' },

  ofJob: { tr: 'İşin ekipmanlarını ekle ({count})', en: 'Add the job’s items ({count})' },
  count_one: { tr: '{count} ekipman', en: '{count} item' },
  count_other: { tr: '{count} ekipman', en: '{count} items' },
  forAll: { tr: 'Tümü için', en: 'For all items' },
  forAllHint: {
    tr: 'Boş bırakılan alanlar değişmez.',
    en: 'A field that you leave empty changes nothing.',
  },
  apply: { tr: 'Tümüne uygula', en: 'Apply to all' },
  fieldOf: { tr: '{field}: {name}', en: '{field}: {name}' },
  remove: { tr: 'Çıkar', en: 'Remove' },
  noRows: {
    tr: 'Raporun kapsadığı ekipmanları ekleyerek başlayın.',
    en: 'Begin by adding the items that the report covers.',
  },
});
