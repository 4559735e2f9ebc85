import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('password', {
  strength: { tr: 'Şifre gücü: {level}', en: 'Password strength: {level}' },
  weak: { tr: 'Zayıf', en: 'Weak' },
  medium: { tr: 'Orta', en: 'Medium' },
  strong: { tr: 'Güçlü', en: 'Strong' },
  rules: { tr: 'Şifre gereksinimleri:', en: 'Password requirements:' },
  met: { tr: 'Sağlandı:', en: 'Met:' },
  unmet: { tr: 'Eksik:', en: 'Not met:' },
  customerRule: { tr: 'En az 6 karakter', en: 'At least 6 characters' },
});
