import { defineTexts } from '../../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('portalEquipment', {
  title: { tr: 'Ekipmanlar', en: 'Equipment' },
  description: { tr: 'Kontrol tarihi yaklaşan ekipmanlarınız ve her birinin güncel raporu.', en: 'What falls due, and the current report of each item.' },
  list: { tr: 'Ekipman Listesi', en: 'Register' },
  none: { tr: 'Henüz kayıtlı ekipmanınız yok', en: 'You have no equipment on record yet' },
  noneText: { tr: 'Ekipman listenizi bize iletin; kontrol tarihlerini ve raporlarını buradan izleyin.', en: 'Send us your list of equipment, and follow its due dates and reports here.' },
  month: { tr: 'Ay filtresini kaldır: {month}', en: 'Remove the month filter: {month}' },

  request: { tr: 'Kontrol Talep Et', en: 'Request an inspection' },
  tickFirst: { tr: 'Önce kontrol edilecek ekipmanları işaretleyin.', en: 'First tick the items that are to be inspected.' },
  export: { tr: 'Excel (XLSX)', en: 'Excel (XLSX)' },
  pack: { tr: 'Denetim paketi (ZIP)', en: 'Audit pack (ZIP)' },
  packHint: { tr: 'Her ekipmanın güncel raporu ve bir dizin', en: 'The current report of each item, with an index' },

  openReport: { tr: 'Güncel raporu aç', en: 'Open the current report' },
  openReportOf: { tr: 'Güncel raporu aç: {name}', en: 'Open the current report: {name}' },
  noReport: { tr: 'Portalınızda güncel raporu yok.', en: 'Your portal has no current report on it.' },
  unfit: { tr: 'Bu ekipman son kontrolde uygun bulunmadı. Eksikler giderilip yeniden kontrol edilmeden kullanılmamalıdır.', en: 'This item was found unfit at its last inspection. It should not be used until it is put right and inspected again.' },
  unknown: { tr: 'Ekipman bulunamadı', en: 'Item not found' },
  unknownText: { tr: 'Bu ekipman firmanızın kayıtlarında yok veya adres hatalı.', en: 'It is not in your company’s register, or the address is wrong.' },
  toList: { tr: 'Tüm ekipmanlar', en: 'All equipment' },
});
