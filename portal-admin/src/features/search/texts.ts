import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('search', {
  title: { tr: 'Hızlı arama', en: 'Quick search' },
  hint: {
    tr: 'Firma, proje, rapor veya ekipman ara',
    en: 'Search organizations, projects, reports, equipment',
  },
  start: {
    tr: 'Bir ad, proje kodu, vergi, rapor veya seri numarası yazın.',
    en: 'Type a name, a project code, or a tax, report or serial number.',
  },
  found_one: {
    tr: '{count} sonuç. Ok tuşlarıyla seçin, Enter ile açın.',
    en: '{count} result. Enter opens it.',
  },
  found_other: {
    tr: '{count} sonuç. Ok tuşlarıyla seçin, Enter ile açın.',
    en: '{count} results. Choose with the arrow keys, and open with Enter.',
  },
  organizations: { tr: 'Firmalar', en: 'Organizations' },
  projects: { tr: 'Projeler', en: 'Projects' },
  equipment: { tr: 'Ekipmanlar', en: 'Equipment' },
  documents: { tr: 'Dökümanlar', en: 'Documents' },
});
