import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('jobParts', {
  jobs: { tr: 'İşler', en: 'Jobs' },
  job: { tr: 'İş', en: 'Job' },
  project: { tr: 'Proje', en: 'Project' },
  new: { tr: 'Yeni İş', en: 'New job' },
  editTitle: { tr: 'İşi Düzenle', en: 'Edit the job' },
  created: { tr: 'İş oluşturuldu.', en: 'The job has been created.' },
  none: { tr: 'Henüz iş yok', en: 'No jobs yet' },
  noneText: {
    tr: 'Bir iş, proje kapsamındaki bir saha ziyareti veya testtir.',
    en: 'A job is a visit or a test within a project.',
  },

  title: { tr: 'İşin adı', en: 'Title' },
  plannedDate: { tr: 'Planlanan tarih', en: 'Planned date' },
  undated: { tr: 'Tarih belirlenmedi', en: 'No date yet' },
  overdue: { tr: 'Gecikti', en: 'Overdue' },
  methods: { tr: 'Yöntemler', en: 'Methods' },
  assignees: { tr: 'Görevliler', en: 'Assigned staff' },
  unassigned: { tr: 'Atanmadı', en: 'Unassigned' },
  newSite: { tr: 'Yeni Saha', en: 'New site' },
  description: { tr: 'Açıklama', en: 'Description' },
  descriptionHint: { tr: 'Müşteri bunu görebilir.', en: 'The customer can see this.' },
  notes: { tr: 'İç notlar', en: 'Internal notes' },
  notesHint: { tr: 'Yalnızca personel görür.', en: 'Only staff see these.' },

  moveTo: { tr: '“{state}” olarak işaretle', en: 'Mark as “{state}”' },
  moved: { tr: 'İşin durumu: {state}', en: 'The job is now: {state}' },
  documents: { tr: 'Dökümanları', en: 'Its documents' },
  upload: { tr: 'Döküman yükle', en: 'Upload documents' },
  deleteTitle: { tr: 'İşi Sil', en: 'Delete the job' },
  deleteText: {
    tr: '“{name}” işini silmek istediğinizden emin misiniz?',
    en: 'Are you sure you want to delete the job “{name}”?',
  },
  deleted: { tr: 'İş silindi.', en: 'The job has been deleted.' },
});
