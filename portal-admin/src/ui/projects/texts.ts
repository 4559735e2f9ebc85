import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('projectParts', {
  project: { tr: 'Proje', en: 'Project' },
  allProjects: { tr: 'Tüm projeler', en: 'All projects' },
  job: { tr: 'İş', en: 'Job' },
  progress: { tr: 'İlerleme', en: 'Progress' },
  period: { tr: 'Süre', en: 'Period' },
  site: { tr: 'Saha', en: 'Site' },
  'status.active': { tr: 'Aktif', en: 'Active' },
  'status.completed': { tr: 'Tamamlandı', en: 'Completed' },
  'status.on-hold': { tr: 'Beklemede', en: 'On hold' },
  'status.other': { tr: 'Diğer', en: 'Other' },
  'state.planned': { tr: 'Planlandı', en: 'Planned' },
  'state.in-progress': { tr: 'Devam ediyor', en: 'In progress' },
  'state.reporting': { tr: 'Raporlanıyor', en: 'Reporting' },
  'state.done': { tr: 'Tamamlandı', en: 'Done' },
  'state.cancelled': { tr: 'İptal edildi', en: 'Cancelled' },
  jobsDone_one: { tr: '{done} / {count} iş tamamlandı', en: '{done} of {count} job done' },
  jobsDone_other: { tr: '{done} / {count} iş tamamlandı', en: '{done} of {count} jobs done' },
  noJobs: { tr: 'Planlanmış iş yok', en: 'No jobs planned' },
});
