import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('list', {
  filters: { tr: 'Filtreler', en: 'Filters' },
  selectNamed: { tr: 'Seç: {name}', en: 'Select: {name}' },
  selectPage: { tr: 'Sayfayı seç', en: 'Select the page' },
  selected: { tr: '{count} seçili', en: '{count} selected' },
  selectedMost: { tr: '{count} seçili (en fazla)', en: '{count} selected (the most)' },
});
