import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('siteForm', {
  name: { tr: 'Saha adı', en: 'Name of the site' },
  address: { tr: 'Adres', en: 'Address' },
  added: { tr: 'Saha eklendi.', en: 'The site has been added.' },
});
