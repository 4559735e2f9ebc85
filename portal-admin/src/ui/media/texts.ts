import { defineTexts } from '../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('mediaParts', {
  fromLibrary: { tr: 'Kütüphaneden seç', en: 'Choose from the library' },
  fileFor: { tr: 'Dosya seçimi: {name}', en: 'Choice of file: {name}' },
  library: { tr: 'Medya kütüphanesi', en: 'Media library' },
  clear: { tr: 'Kaldır: {name}', en: 'Remove: {name}' },
  addressHint: { tr: 'https://… veya aşağıdan bir dosya', en: 'https://… or a file from below' },
  logoBroken: { tr: "Logo yüklenemedi. URL'yi kontrol edin.", en: 'The logo could not be loaded. Check the URL.' },
  imageBroken: { tr: "Görsel yüklenemedi. URL'yi kontrol edin.", en: 'The image could not be loaded. Check the URL.' },
  previewOf: { tr: 'Önizleme: {name}', en: 'Preview: {name}' },
  waiting: { tr: 'Sırada', en: 'Waiting' },
  uploaded: { tr: 'Yüklendi', en: 'Uploaded' },
  searchHint: { tr: 'Dosya adı, alt metin veya açıklama', en: 'File name, alt text or description' },
  none: { tr: 'Henüz medya dosyası yok', en: 'No media files yet' },
  notFound: { tr: 'Medya bulunamadı', en: 'No media found' },
});
