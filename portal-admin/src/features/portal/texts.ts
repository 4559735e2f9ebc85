import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('portal', {
  welcome: { tr: 'Hoş geldiniz, {name}', en: 'Welcome, {name}' },
  customerInfo: { tr: 'Müşteri Bilgileri', en: 'Customer information' },
  documents: { tr: 'Dökümanlar', en: 'Documents' },
  releasedAt: { tr: 'Yayım tarihi', en: 'Released' },
  none: { tr: 'Henüz dökümanınız bulunmuyor.', en: 'You have no documents yet.' },
  noneText: {
    tr: 'Firmanız için yayımlanan raporlar ve sertifikalar burada görünecek.',
    en: 'Reports and certificates appear here as they are released for your company.',
  },
  forCustomers: { tr: 'Müşteri Portalı', en: 'Customer Portal' },
  forCustomersText: {
    tr: 'Müşteriler burada kendi firmaları için yayımlanan dökümanları görür. Personel hesapları bir müşteri firmasına bağlı değildir.',
    en: 'Customers see the documents released for their company here. Staff accounts do not belong to a client company.',
  },
  seeReleased: { tr: 'Yayımlanan dökümanları gör', en: 'See the released documents' },
  toAdmin: { tr: 'Yönetim alanına dön', en: 'Back to the admin area' },
});
