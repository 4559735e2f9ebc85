import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('search', {
  title: { tr: 'Hızlı arama', en: 'Quick search' },
  hint: { tr: 'Firma, proje veya rapor ara', en: 'Search organizations, projects, reports' },
  start: {
    tr: 'Bir ad, proje kodu, vergi veya rapor numarası yazın.',
    en: 'Type a name, a project code, or a tax or report number.',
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
  documents: { tr: 'Dökümanlar', en: 'Documents' },
});
