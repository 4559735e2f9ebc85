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
} as const satisfies ErrorDefinitions;
