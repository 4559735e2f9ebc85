import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('jobs', {
  title: { tr: 'İşler', en: 'Jobs' },
  description: {
    tr: 'Tüm projelerin saha ziyaretleri ve testleri.',
    en: 'The visits and tests of all projects.',
  },
  'view.open': { tr: 'Açık işler', en: 'Open jobs' },
  'view.all': { tr: 'Tüm işler', en: 'All jobs' },
  'view.calendar': { tr: 'Takvim', en: 'Calendar' },
  noneOpen: { tr: 'Açık iş yok', en: 'No open jobs' },
  searchHint: {
    tr: 'İş, proje, saha veya firma ara',
    en: 'Search job, site or organization',
  },
  due: { tr: 'Günü gelenler', en: 'Due' },
  assignee: { tr: 'Görevli', en: 'Assigned to' },
  anyAssignee: { tr: 'Tüm görevliler', en: 'All staff' },
  mine: { tr: 'Bana atananlar', en: 'Assigned to me' },

  previousMonth: { tr: 'Önceki ay', en: 'Previous month' },
  nextMonth: { tr: 'Sonraki ay', en: 'Next month' },
  today: { tr: 'Bugün', en: 'Today' },
  jobCount_one: { tr: '{count} iş', en: '{count} job' },
  jobCount_other: { tr: '{count} iş', en: '{count} jobs' },
  more: { tr: '+{count} iş daha', en: '+{count} more' },
  noneInMonth: { tr: 'Bu ay için planlanmış iş yok', en: 'No jobs are planned for this month' },
  noneOnDay: { tr: 'Bu gün için planlanmış iş yok', en: 'No jobs are planned for this day' },
  keys: {
    tr: 'Ok tuşları günü, Page Up ve Page Down ayı değiştirir. Enter günün işlerini açar.',
    en: 'Arrow keys change the day, Page Up and Page Down the month. Enter opens the day’s jobs.',
  },
});
