import type { ErrorDefinitions } from './definition';

export const commonErrors = {
  invalid: { status: 400, tr: 'Geçersiz değer', en: 'This value is not valid' },
  required: {
    status: 400,
    tr: 'Lütfen tüm zorunlu alanları doldurun',
    en: 'Please fill in all required fields',
  },
  too_long: {
    status: 400,
    tr: 'En fazla {max} karakter olmalıdır',
    en: 'Must be at most {max} characters',
  },
  too_short: {
    status: 400,
    tr: 'En az {min} karakter olmalıdır',
    en: 'Must be at least {min} characters',
  },
  too_big: { status: 400, tr: 'En fazla {max} olmalıdır', en: 'Must be at most {max}' },
  too_small: { status: 400, tr: 'En az {min} olmalıdır', en: 'Must be at least {min}' },
  too_many: {
    status: 400,
    tr: 'En fazla {max} öğe olmalıdır',
    en: 'Must have at most {max} items',
  },
  invalid_choice: {
    status: 400,
    tr: 'Şunlardan biri olmalıdır: {choices}',
    en: 'Must be one of: {choices}',
  },
  invalid_email: {
    status: 400,
    tr: 'Geçerli bir e-posta adresi girin',
    en: 'Enter a valid e-mail address',
  },
  dotless_i: {
    status: 400,
    tr: 'E-posta adresinde noktasız “ı” harfi var. Yerine “i” yazın.',
    en: 'The e-mail address has a dotless “ı”. Type “i” in its place.',
  },
  invalid_phone: {
    status: 400,
    tr: 'Geçerli bir telefon numarası girin',
    en: 'Enter a valid phone number',
  },
  invalid_date: {
    status: 400,
    tr: 'Geçerli bir tarih girin (YYYY-AA-GG)',
    en: 'Enter a valid date (YYYY-MM-DD)',
  },
  invalid_character: {
    status: 400,
    tr: 'Metin, kullanılamayan bir karakter içeriyor',
    en: 'The text holds a character that cannot be used',
  },
  unknown_reference: {
    status: 400,
    tr: 'Seçilen kayıt bulunamadı',
    en: 'The chosen record does not exist',
  },
  malformed_body: {
    status: 400,
    tr: 'İstek okunamadı: geçerli bir JSON nesnesi gönderin',
    en: 'The request could not be read: send a valid JSON object',
  },
  malformed_upload: {
    status: 400,
    tr: 'Yükleme okunamadı veya yarıda kesildi. Lütfen tekrar deneyin.',
    en: 'The upload could not be read or was cut off. Please try again.',
  },
  file_required: { status: 400, tr: 'Lütfen bir dosya seçin', en: 'Please choose a file' },
  file_empty: { status: 400, tr: '{file} dosyası boş.', en: 'The file {file} is empty.' },
  file_type: {
    status: 400,
    tr: '{file} dosyasının türü kabul edilmiyor. Kabul edilen türler: {types}',
    en: 'The type of {file} is not accepted. Accepted types: {types}',
  },
  file_content: {
    status: 400,
    tr: '{file} dosyasının içeriği {ending} türünde değil. Dosya bozuk veya uzantısı yanlış olabilir.',
    en: 'The content of {file} is not of type {ending}. The file may be damaged or misnamed.',
  },
  one_file_only: {
    status: 400,
    tr: 'Her istekte tek dosya gönderin',
    en: 'Send one file per request',
  },
  not_signed_in: { status: 401, tr: 'Lütfen tekrar giriş yapın.', en: 'Please sign in again.' },
  wrong_secret: { status: 401, tr: 'Gizli anahtar yanlış', en: 'The secret is wrong' },
  forbidden: {
    status: 403,
    tr: 'Bu işlem için yetkiniz bulunmuyor.',
    en: 'You do not have permission to do this.',
  },
  foreign_origin: {
    status: 403,
    tr: 'İstek başka bir siteden geldiği için reddedildi. Bu sitenin adresi: {url}',
    en: 'The request came from another site and was refused. This site’s address is {url}',
  },
  not_found: { status: 404, tr: 'Kayıt bulunamadı', en: 'Not found' },
  stale: {
    status: 409,
    tr: 'Bu kayıt siz düzenlerken başkası tarafından değiştirildi.',
    en: 'Someone else changed this record while you were editing it.',
  },
  body_too_large: {
    status: 413,
    tr: 'İstek çok büyük. Maksimum {max} KB olmalıdır.',
    en: 'The request is too large. The limit is {max} KB.',
  },
  head_too_large: {
    status: 431,
    tr: 'Adres ve başlıklar çok uzun. Birlikte en fazla {max} KB olabilirler.',
    en: 'The address and headers are too long. Together they may have {max} KB.',
  },
  file_too_large: {
    status: 413,
    tr: '{file} dosyası çok büyük. Maksimum {max} MB olmalıdır.',
    en: 'The file {file} is too large. The limit is {max} MB.',
  },
  too_fast: {
    status: 429,
    tr: 'Çok fazla deneme yapıldı. Lütfen {seconds} saniye sonra tekrar deneyin.',
    en: 'Too many attempts. Please try again in {seconds} seconds.',
  },
  internal: {
    status: 500,
    tr: 'Bir hata oluştu. Lütfen tekrar deneyin.',
    en: 'Something went wrong. Please try again.',
  },
  unavailable: {
    status: 503,
    tr: 'Hizmet şu anda kullanılamıyor. Lütfen biraz sonra tekrar deneyin.',
    en: 'The service is not available right now. Please try again shortly.',
  },
  disk_full: {
    status: 507,
    tr: 'Sunucuda yer kalmadığı için dosya kaydedilemedi.',
    en: 'The file could not be saved because the server is out of space.',
  },
} as const satisfies ErrorDefinitions;
