import type { ErrorDefinitions } from './definition';

export const projectErrors = {
  invalid_month: {
    status: 400,
    tr: 'Geçerli bir ay girin (YYYY-AA)',
    en: 'Enter a valid month (YYYY-MM)',
  },
  ends_before_start: {
    status: 400,
    tr: 'Bitiş tarihi başlangıç tarihinden önce olamaz',
    en: 'The end date cannot be before the start date',
  },
  site_elsewhere: {
    status: 400,
    tr: 'Seçilen saha bu firmaya ait değil',
    en: 'The chosen site does not belong to this organization',
  },
  assignee_unavailable: {
    status: 400,
    tr: 'İşler yalnızca aktif yöneticilere ve sistem yöneticilerine atanabilir',
    en: 'Jobs can be assigned only to active managers and administrators',
  },
  project_stays: {
    status: 400,
    tr: 'Bir proje başka bir firmaya taşınamaz',
    en: 'A project cannot be moved to another organization',
  },
  job_stays: {
    status: 400,
    tr: 'Bir iş başka bir projeye taşınamaz',
    en: 'A job cannot be moved to another project',
  },
  job_of_one_organization: {
    status: 400,
    tr: 'Bir işe yalnızca tek bir firmanın ekipmanları eklenebilir',
    en: 'A job can hold the equipment of one organization only',
  },
  job_too_large: {
    status: 400,
    tr: 'Bir işe en fazla {max} ekipman eklenebilir',
    en: 'A job can hold at most {max} items',
  },
  too_many_labels: {
    status: 400,
    tr: 'Bir seferde en fazla {max} etiket yazdırılabilir. Firma, saha veya tür seçerek listeyi daraltın.',
    en: 'At most {max} labels can be printed at a time. Narrow the list by organization, site or type.',
  },
  already_planned: {
    status: 409,
    tr: '“{name}” için zaten planlanmış bir iş var: {job}',
    en: '“{name}” is already planned, in the job: {job}',
  },
  retired_not_planned: {
    status: 409,
    tr: '“{name}” kullanım dışı olduğu için planlanamaz',
    en: '“{name}” is retired, so it cannot be planned',
  },
  project_code_taken: {
    status: 409,
    tr: 'Bu proje kodu zaten kullanılıyor',
    en: 'This project code is already in use',
  },
  organization_has_records: {
    status: 409,
    tr: 'Bu firma silinemez, çünkü ona bağlı {records} var.',
    en: 'This organization cannot be deleted, because it still has {records}.',
  },
  project_has_records: {
    status: 409,
    tr: 'Bu proje silinemez, çünkü ona bağlı {records} var.',
    en: 'This project cannot be deleted, because it still has {records}.',
  },
  job_has_records: {
    status: 409,
    tr: 'Bu iş silinemez, çünkü ona bağlı {records} var. Bunun yerine işi iptal edebilirsiniz.',
    en: 'This job cannot be deleted, because it still has {records}. You can cancel it instead.',
  },
} as const satisfies ErrorDefinitions;
