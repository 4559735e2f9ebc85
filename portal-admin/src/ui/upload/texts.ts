import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('upload', {
  file: { tr: 'Dosya', en: 'File' },
  drop: { tr: 'Dosyayı buraya sürükleyin', en: 'Drag the file here' },
  dropMany: { tr: 'Dosyaları buraya sürükleyin', en: 'Drag files here' },
  choose: { tr: 'Dosya Seç', en: 'Choose a file' },
  limit: { tr: 'Maksimum {max} MB', en: 'Up to {max} MB' },
  remove: { tr: 'Kaldır: {name}', en: 'Remove: {name}' },
  progress: { tr: 'Yükleme ilerlemesi', en: 'Upload progress' },
  sent: { tr: '%{percent} yüklendi', en: '{percent}% uploaded' },
  checking: { tr: 'Dosya denetleniyor', en: 'Checking the file' },
});
