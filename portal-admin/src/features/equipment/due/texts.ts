import { defineTexts } from '../../../locales/i18n';

export const texts = defineTexts('due', {
  title: { tr: 'Kontrol Takvimi', en: 'Falling due' },
  description: {
    tr: 'Tüm müşterilerde kontrolü yaklaşan ekipmanlar. Seçin ve bir iş planlayın.',
    en: 'What falls due across all customers. Select items and plan a job for them.',
  },
  periods: { tr: 'Dönemler', en: 'Periods' },
  items_one: { tr: '{total} ekipman', en: '{total} item' },
  items_other: { tr: '{total} ekipman', en: '{total} items' },
  unplannedCount: { tr: '{total} planlanmadı', en: '{total} not planned' },
  allPlanned: { tr: 'Tümü planlandı', en: 'All planned' },
  planning: { tr: 'Planlama durumu', en: 'Planning' },
  plannedOrNot: { tr: 'Planlı ve plansız', en: 'Planned or not' },
  onlyUnplanned: { tr: 'Planlanmayanlar', en: 'Not planned' },
  onlyPlanned: { tr: 'Planlananlar', en: 'Planned' },
  noSite: { tr: 'Saha belirtilmedi', en: 'No site' },
  nothing: {
    tr: 'Bu dönemde kontrol edilecek ekipman yok',
    en: 'Nothing to inspect in this period',
  },
  showAll: { tr: '{count} ekipmanı göster', en: 'Show {count} items' },
  cut: {
    tr: 'İlk {count} ekipman listeleniyor; planlanmayanlar önce gelir.',
    en: 'The first {count} are listed, the unplanned ones first.',
  },
  selected_one: { tr: '{count} ekipman seçildi', en: '{count} item selected' },
  selected_other: { tr: '{count} ekipman seçildi', en: '{count} items selected' },
  oneOrganization: {
    tr: 'Bir işe yalnızca tek bir firmanın ekipmanları eklenebilir.',
    en: 'A job holds the equipment of one organization only.',
  },
  full: { tr: 'Bir işe daha fazlası eklenemez.', en: 'A job can hold no more.' },

  plan: { tr: 'İş planla', en: 'Plan a job' },
  confirm: { tr: 'Planla', en: 'Plan' },
  jobTitle: { tr: 'Periyodik kontrol', en: 'Periodic inspection' },
  projectTitle: { tr: 'Periyodik kontroller {year}', en: 'Periodic inspections {year}' },
  newProject: { tr: 'Yeni proje açılır', en: 'A new project' },
  projectName: { tr: 'Yeni projenin adı', en: 'Name of the new project' },
  earliestDue: { tr: 'En erken kontrol tarihi: {day}', en: 'The earliest is due on {day}' },
  leftOut_one: {
    tr: 'Zaten planlanmış veya kullanım dışı olan {count} ekipman bu işe eklenmeyecek.',
    en: '{count} item is already planned or retired, and is left out.',
  },
  leftOut_other: {
    tr: 'Zaten planlanmış veya kullanım dışı olan {count} ekipman bu işe eklenmeyecek.',
    en: '{count} items are already planned or retired, and are left out.',
  },
  nothingToPlan: {
    tr: 'Seçilen ekipmanların tümü zaten planlanmış veya kullanım dışı.',
    en: 'Every selected item is already planned or retired.',
  },
  jobPlanned: { tr: 'İş planlandı: {code} · {title}', en: 'Job planned: {code} · {title}' },

  card: { tr: 'Yaklaşan Kontroller', en: 'Inspections falling due' },
  open: { tr: 'Takvimi aç', en: 'See all' },
});
