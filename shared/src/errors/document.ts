import type { ErrorDefinitions } from './definition';

export const documentErrors = {
  document_unnamed: {
    status: 400,
    tr: 'Bir dosya seçin veya dökümana bir ad verin',
    en: 'Choose a file or give the document a name',
  },
  customer_elsewhere: {
    status: 400,
    tr: 'Seçilen müşteri bu firmaya bağlı değil',
    en: 'The chosen customer does not belong to this organization',
  },
  document_project_elsewhere: {
    status: 400,
    tr: 'Seçilen proje bu firmaya ait değil',
    en: 'The chosen project does not belong to this organization',
  },
  document_job_elsewhere: {
    status: 400,
    tr: 'Seçilen iş bu firmanın seçilen projesine ait değil',
    en: 'The chosen job does not belong to this organization’s chosen project',
  },
  verification_unknown: {
    status: 404,
    tr: 'Bu kodla yayımlanmış bir rapor bulunamadı.',
    en: 'No report has been issued with this code.',
  },
  zip_too_large: {
    status: 413,
    tr: 'Bir ZIP dosyasında en fazla {max} döküman olabilir. Lütfen filtreyi daraltın.',
    en: 'A ZIP can hold at most {max} documents. Please narrow the filter.',
  },
  revision_frozen: {
    status: 409,
    tr: 'Yayımlanmış bir rapor değiştirilemez.',
    en: 'A released report cannot be changed.',
  },
  already_released: {
    status: 409,
    tr: 'Bu döküman zaten yayımlanmış.',
    en: 'This document is already released.',
  },
  file_missing: {
    status: 409,
    tr: 'Yayımlamadan önce dosyayı yükleyin.',
    en: 'Upload the file before releasing.',
  },
  released_is_kept: {
    status: 409,
    tr: 'Yayımlanmış bir rapor silinemez.',
    en: 'A released report cannot be deleted.',
  },
  report_number_taken: {
    status: 409,
    tr: 'Bu rapor numarası zaten kullanılıyor',
    en: 'This report number is already in use',
  },
  report_number_passed_on: {
    status: 409,
    tr: '“{name}” yeniden yayımlanamaz: rapor numarası, geri çekildikten sonra başka bir dökümana verildi.',
    en: '“{name}” cannot be released again: since its withdrawal, its report number has been given to another document.',
  },
  not_superseded: {
    status: 409,
    tr: 'Yalnızca yenisiyle değiştirilmiş bir revizyon tek başına geri çekilebilir.',
    en: 'Only a superseded revision can be withdrawn by itself.',
  },
  not_withdrawn: {
    status: 409,
    tr: 'Yalnızca geri çekilmiş bir raporun adı gizlenebilir.',
    en: 'Only the name of a withdrawn report can be hidden.',
  },
  frozen_by_release: {
    status: 409,
    tr: 'Bu alan, rapor yayımlandıktan sonra değiştirilemez.',
    en: 'This cannot be changed once the report is released.',
  },
  document_suspended: {
    status: 409,
    tr: 'Bu döküman askıda. Yayımlamadan önce askıdan çıkarın.',
    en: 'This document is suspended. Lift the suspension before releasing it.',
  },
  already_suspended: {
    status: 409,
    tr: 'Bu döküman zaten askıda.',
    en: 'This document is already suspended.',
  },
  not_suspended: {
    status: 409,
    tr: 'Bu döküman askıda değil.',
    en: 'This document is not suspended.',
  },
  not_final: {
    status: 409,
    tr: 'Yalnızca yayımdaki bir döküman arşivlenebilir.',
    en: 'Only a final document can be archived.',
  },
  not_archived: {
    status: 409,
    tr: 'Bu döküman arşivde değil.',
    en: 'This document is not archived.',
  },
  never_released: {
    status: 409,
    tr: 'Bu döküman henüz yayımlanmadı. Revizyon açmak yerine taslağın dosyasını değiştirin.',
    en: 'This document has not been released yet. Replace the draft’s file instead of revising it.',
  },
  correction_open: {
    status: 409,
    tr: 'Bu dökümanın taslak bir revizyonu zaten var. Önce onu yayımlayın veya silin.',
    en: 'This document already has a revision in draft. Release or discard that one first.',
  },
  no_correction: {
    status: 409,
    tr: 'Bu dökümanın taslak revizyonu yok.',
    en: 'This document has no revision in draft.',
  },
  batch_refused: {
    status: 409,
    tr: '{count} döküman yayımlanamıyor; ilki: {name}. Hiçbir döküman yayımlanmadı.',
    en: '{count} of the documents cannot be released, starting with {name}. Nothing was released.',
  },
} as const satisfies ErrorDefinitions;
