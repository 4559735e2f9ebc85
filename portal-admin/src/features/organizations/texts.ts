import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('organizations', {
  title: { tr: 'Firmalar', en: 'Organizations' },
  description: {
    tr: 'Her müşteri, yalnızca bağlı olduğu firmanın raporlarını görür.',
    en: 'Each customer sees the reports of their own organization, and no others.',
  },
  searchHint: { tr: 'Firma adı ara', en: 'Search by name' },
  none: { tr: 'Henüz firma yok', en: 'No organizations yet' },
  noneText: {
    tr: 'Bir müşteriyi onaylarken veya davet ederken de firma oluşturabilirsiniz.',
    en: 'You can also create one as you approve or invite a customer.',
  },
  new: { tr: 'Yeni Firma', en: 'New organization' },
  rename: { tr: 'Yeniden adlandır', en: 'Rename' },
  renameTitle: { tr: 'Firmayı Yeniden Adlandır', en: 'Rename the organization' },
  created: { tr: 'Firma oluşturuldu.', en: 'The organization has been created.' },
  records: { tr: 'Kayıtlar', en: 'Records' },
  customers: { tr: 'Müşteriler', en: 'Customers' },
  documents: { tr: 'Dökümanlar', en: 'Documents' },
});
