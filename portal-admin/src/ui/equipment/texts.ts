import { defineTexts } from '../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('equipmentParts', {
  item: { tr: 'Ekipman', en: 'Item' },
  details: { tr: 'Ekipman Bilgileri', en: 'Details' },
  site: { tr: 'Saha', en: 'Site' },
  allSites: { tr: 'Tüm sahalar', en: 'All sites' },
  type: { tr: 'Tür', en: 'Type' },
  allTypes: { tr: 'Tüm türler', en: 'All types' },
  serialNumber: { tr: 'Seri no', en: 'Serial number' },
  maker: { tr: 'Üretici', en: 'Maker' },
  year: { tr: 'İmal yılı', en: 'Year' },
  capacity: { tr: 'Kapasite', en: 'Capacity' },
  interval: { tr: 'Kontrol periyodu', en: 'Interval' },
  months_one: { tr: '{count} ay', en: '{count} month' },
  months_other: { tr: '{count} ay', en: '{count} months' },
  lastInspection: { tr: 'Son kontrol', en: 'Last inspection' },
  nextDue: { tr: 'Sonraki kontrol', en: 'Next due' },
  use: { tr: 'Kullanım durumu', en: 'Use' },
  searchItems: { tr: 'Ad veya seri no ara', en: 'Search by name or serial number' },

  dueToday: { tr: 'bugün', en: 'today' },
  dueIn_one: { tr: '{days} gün kaldı', en: 'in {days} day' },
  dueIn_other: { tr: '{days} gün kaldı', en: 'in {days} days' },
  overdueBy_one: { tr: '{days} gün geçti', en: '{days} day overdue' },
  overdueBy_other: { tr: '{days} gün geçti', en: '{days} days overdue' },

  timeline: { tr: 'Aylara göre kontroller', en: 'Inspections by month' },
  inMonth_one: { tr: '{month}: {total} ekipman', en: '{month}: {total} item' },
  inMonth_other: { tr: '{month}: {total} ekipman', en: '{month}: {total} items' },
  ofThemOverdue: { tr: '{total} tanesinin süresi geçmiş', en: '{total} of them overdue' },

  history: { tr: 'Rapor Geçmişi', en: 'Report history' },
  noReports: { tr: 'Bu ekipman için henüz rapor yok.', en: 'There is no report on this item yet.' },
  report: { tr: 'Rapor', en: 'Report' },
  inspectedOn: { tr: 'Kontrol tarihi', en: 'Inspected' },
  result: { tr: 'Sonuç', en: 'Result' },
  revision: { tr: 'Rev. {revision}', en: 'Rev. {revision}' },
  currentReport: { tr: 'Güncel rapor', en: 'Current report' },
  'report.draft': { tr: 'Taslak', en: 'Draft' },
  'report.superseded': { tr: 'Yenisiyle değiştirildi', en: 'Superseded' },
  'report.withdrawn': { tr: 'Geri çekildi', en: 'Withdrawn' },
});
