import { defineTexts } from '../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('findings', {
  findings: { tr: 'Bulgular', en: 'Findings' },
  search: { tr: 'Bulgu, ekipman veya rapor ara', en: 'Search findings, items or reports' },
  severity: { tr: 'Önem derecesi', en: 'Severity' },
  allSeverities: { tr: 'Tüm dereceler', en: 'All severities' },
  deadline: { tr: 'Son tarih', en: 'Deadline' },
  'state.open': { tr: 'Açık', en: 'Open' },
  'state.overdue': { tr: 'Süresi geçti', en: 'Overdue' },
  'state.answered': { tr: 'Yanıtlandı', en: 'Answered' },
  'state.closed': { tr: 'Kapatıldı', en: 'Closed' },
  notIssued: { tr: 'Rapor yayımda değil', en: 'Report not released' },
  narrowed: { tr: 'Bulguların yalnızca bir bölümü gösteriliyor.', en: 'Only some of the findings are shown.' },
  showAll: { tr: 'Tüm bulguları göster', en: 'Show all findings' },
  none: { tr: 'Bulgu yok', en: 'No findings' },

  'step.answer': { tr: 'Yanıt', en: 'Answer' },
  'step.sendBack': { tr: 'Geri gönderildi', en: 'Sent back' },
  'step.close': { tr: 'Kapatıldı', en: 'Closed' },
  'step.reopen': { tr: 'Yeniden açıldı', en: 'Reopened' },
  earlier_one: { tr: 'Önceki {count} kaydı göster', en: 'Show {count} earlier entry' },
  earlier_other: { tr: 'Önceki {count} kaydı göster', en: 'Show {count} earlier entries' },
  hideEarlier: { tr: 'Önceki kayıtları gizle', en: 'Hide earlier entries' },
  photoOf: { tr: '{time} tarihli yanıtın fotoğrafı', en: 'Photo of the answer of {time}' },
});
