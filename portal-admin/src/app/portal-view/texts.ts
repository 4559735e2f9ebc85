import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('portalView', {
  viewing: {
    tr: 'Portalı müşterinin gördüğü gibi görüyorsunuz.',
    en: 'You are seeing the portal as the customer does.',
  },
  viewingText: {
    tr: 'Salt okunurdur; kişiye özel dökümanlar gösterilmez.',
    en: 'It is read-only, and documents for one person are left out.',
  },
  leave: { tr: 'Yönetim alanına dön', en: 'Back to the admin area' },
  unknown: { tr: 'Firma bulunamadı', en: 'Organization not found' },
  unknownText: {
    tr: 'Silinmiş olabilir veya adres hatalı.',
    en: 'It may have been deleted, or the address is wrong.',
  },
});
