import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('projects', {
  title: { tr: 'Projeler', en: 'Projects' },
  description: {
    tr: 'Bir proje, bir firma için yapılan işleri ve raporları bir araya getirir.',
    en: 'A project gathers the jobs and reports done for one organization.',
  },
  total: { tr: 'Toplam proje', en: 'All projects' },
  searchHint: { tr: 'Kod, proje veya firma ara', en: 'Search code, project or organization' },
  none: { tr: 'Henüz proje yok', en: 'No projects yet' },
  noneText: {
    tr: 'Yeni bir proje oluşturun veya bir talebi projeye dönüştürün.',
    en: 'Create one, or convert a request into a project.',
  },
  toList: { tr: 'Projelere dön', en: 'Back to the projects' },

  new: { tr: 'Yeni Proje', en: 'New project' },
  editTitle: { tr: 'Projeyi Düzenle', en: 'Edit the project' },
  created: { tr: '{code} kodlu proje oluşturuldu.', en: 'Project {code} has been created.' },
  name: { tr: 'Proje adı', en: 'Project name' },
  projectCode: { tr: 'Proje kodu', en: 'Project code' },
  codeHint: {
    tr: 'Boş bırakırsanız sıradaki kod verilir.',
    en: 'Leave it empty to get the next code.',
  },
  startDate: { tr: 'Başlangıç tarihi', en: 'Start date' },
  endDate: { tr: 'Bitiş tarihi', en: 'End date' },
  customer: { tr: 'Müşteri sorumlusu', en: 'Customer in charge' },
  customerHint: {
    tr: 'Projeyi firmanın tüm kullanıcıları görür.',
    en: 'Everyone at the organization sees the project.',
  },
  about: { tr: 'Açıklama', en: 'Description' },
  aboutHint: { tr: 'Müşteri bunu görebilir.', en: 'The customer can see this.' },
  details: { tr: 'Proje bilgileri', en: 'Details' },

  deleteTitle: { tr: 'Projeyi Sil', en: 'Delete the project' },
  deleteText: {
    tr: '“{name}” projesini silmek istediğinizden emin misiniz?',
    en: 'Are you sure you want to delete the project “{name}”?',
  },
  deleted: { tr: 'Proje silindi.', en: 'The project has been deleted.' },
});
