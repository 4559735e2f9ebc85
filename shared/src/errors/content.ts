import type { ErrorDefinitions } from './definition';

export const contentErrors = {
  invalid_url: {
    status: 400,
    tr: 'https:// veya http:// ile başlayan geçerli bir adres girin',
    en: 'Enter a valid address that starts with https:// or http://',
  },
  invalid_link: {
    status: 400,
    tr: 'Adres /, https://, http://, mailto: veya tel: ile başlamalıdır',
    en: 'The address must start with /, https://, http://, mailto: or tel:',
  },
  invalid_media: {
    status: 400,
    tr: 'Medya kütüphanesinden bir dosya seçin veya https:// ile başlayan bir adres girin',
    en: 'Choose a file of the media library, or enter an address that starts with https://',
  },
  media_twice: {
    status: 400,
    tr: 'Dosya ve dış adres birlikte kullanılamaz. Birini kaldırın.',
    en: 'A file and an outside address cannot both be set. Remove one of them.',
  },
  not_an_image: {
    status: 400,
    tr: 'Lütfen geçerli bir görsel dosyası seçin (JPG, PNG, SVG).',
    en: 'Please choose a valid image file (JPG, PNG, SVG).',
  },
  logo_too_large: {
    status: 413,
    tr: "Logo dosyası 2MB'dan küçük olmalıdır.",
    en: 'The logo file must be smaller than 2 MB.',
  },
  media_in_use: {
    status: 409,
    tr: 'Kullanımdaki bir dosya silinemez. Önce kullanıldığı yerlerden kaldırın: {places}',
    en: 'A file that is in use cannot be deleted. First remove it from where it is used: {places}',
  },
  invalid_color: {
    status: 400,
    tr: 'Rengi #1e40af biçiminde girin',
    en: 'Enter the colour in the form #1e40af',
  },
  invalid_month_day: {
    status: 400,
    tr: 'Tarihi AA-GG biçiminde girin (örnek: 01-01)',
    en: 'Enter the date as MM-DD (for example 01-01)',
  },
  invalid_coordinates: {
    status: 400,
    tr: 'Konumu enlem, boylam biçiminde girin (örnek: 40.8792, 29.3531)',
    en: 'Enter the location as latitude, longitude (for example 40.8792, 29.3531)',
  },
  invalid_slug: {
    status: 400,
    tr: 'Adres en az bir harf veya rakam içermelidir',
    en: 'The slug must hold at least one letter or digit',
  },
  slug_reserved: {
    status: 400,
    tr: '/{slug} adresi sitenin kendi sayfalarına ayrılmıştır',
    en: 'The address /{slug} is reserved for the site’s own pages',
  },
  slug_taken: {
    status: 409,
    tr: '{slug} adresi bu türdeki başka bir içerikte kullanılıyor',
    en: 'Another item of this type already has the slug {slug}',
  },
  name_taken: {
    status: 409,
    tr: 'Bu adla bir kayıt zaten var',
    en: 'A record with this name already exists',
  },
  turkish_first: {
    status: 400,
    tr: 'Kaydı önce Türkçe oluşturun, İngilizcesini sonra ekleyin.',
    en: 'Create the record in Turkish first, then add its English.',
  },
  time_is_past: {
    status: 400,
    tr: 'Gelecekteki bir zaman seçin',
    en: 'Choose a time in the future',
  },
  unpublished_first: {
    status: 400,
    tr: 'Yayından kaldırma zamanı, yayımlama zamanından sonra olmalıdır',
    en: 'The time to unpublish must be after the time to publish',
  },
  preview_failed: {
    status: 500,
    tr: 'Önizleme hazırlanamadı: {reason}',
    en: 'The preview could not be built: {reason}',
  },
  preview_gone: {
    status: 404,
    tr: 'Bu önizlemenin süresi dolmuş. İçeriği açıp yeniden önizleyin.',
    en: 'This preview has expired. Open the item and preview it again.',
  },
  settings_undeletable: {
    status: 400,
    tr: 'Ayarlar değiştirilebilir ancak silinemez.',
    en: 'Settings can be changed, but not deleted.',
  },
} as const satisfies ErrorDefinitions;
