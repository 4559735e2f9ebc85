import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('import', {
  title: { tr: 'İçe Aktarma', en: 'Import' },
  description: {
    tr: 'Excel listelerinizi ve rapor arşivinizi buraya taşıyın.',
    en: 'Bring in your Excel lists and your archive of reports.',
  },
  'tab.equipment': { tr: 'Ekipmanlar', en: 'Equipment' },
  'tab.organizations': { tr: 'Firmalar', en: 'Organizations' },
  'tab.reports': { tr: 'PDF raporlar', en: 'PDF reports' },
  chooseOrganization: { tr: 'Önce firmayı seçin', en: 'Choose the organization first' },
});
