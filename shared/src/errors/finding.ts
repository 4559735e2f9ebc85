import type { ErrorDefinitions } from './definition';

export const findingErrors = {
  finding_report_unknown: {
    status: 400,
    tr: 'Seçilen rapor bulunamadı',
    en: 'The chosen report was not found',
  },
  finding_item_unreleased: {
    status: 400,
    tr: 'Seçilen ekipman yayımdaki revizyonda yok. Bulguyu, düzeltmeyi yayımladıktan sonra ekleyin',
    en: 'The released revision does not cover the chosen item. Add the finding once the correction is released',
  },
  finding_item_elsewhere: {
    status: 400,
    tr: 'Seçilen ekipman bu raporun kapsamında değil',
    en: 'The report does not cover the chosen item',
  },
  photo_heic: {
    status: 400,
    tr: 'HEIC biçimindeki fotoğraflar açılamıyor. Fotoğrafı JPEG olarak kaydedin veya ekran görüntüsünü gönderin. iPhone’da: Ayarlar › Kamera › Biçimler › En Uyumlu.',
    en: 'Photos in HEIC format cannot be opened. Save it as JPEG, or send a screenshot of it. On an iPhone: Settings › Camera › Formats › Most Compatible.',
  },
  photo_unreadable: {
    status: 400,
    tr: '{file} açılamadı. Fotoğraf bozuk veya {max} megapikselden büyük olabilir.',
    en: '{file} could not be opened. The photo may be damaged, or larger than {max} megapixels.',
  },
  finding_closed: {
    status: 409,
    tr: 'Bu bulgu kapatılmış.',
    en: 'This finding has been closed.',
  },
  finding_not_closed: {
    status: 409,
    tr: 'Bu bulgu zaten açık.',
    en: 'This finding is already open.',
  },
  finding_not_answered: {
    status: 409,
    tr: 'Bu bulguda incelenmeyi bekleyen bir yanıt yok.',
    en: 'This finding has no answer waiting for review.',
  },
  finding_is_kept: {
    status: 409,
    tr: 'Müşterinin yanıtladığı bir bulgu silinemez; kapatabilirsiniz.',
    en: 'A finding that the customer has answered cannot be deleted. You can close it.',
  },
  too_many_answers: {
    status: 409,
    tr: 'Bir bulguya art arda en fazla {max} yanıt yazılabilir. Lütfen incelememizi bekleyin.',
    en: 'A finding takes at most {max} answers in a row. Please wait for our review.',
  },
} as const satisfies ErrorDefinitions;
