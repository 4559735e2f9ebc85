import { defineTexts } from '../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('findingsScreen', {
  title: { tr: 'Bulgular', en: 'Findings' },
  description: { tr: 'Tüm müşterilerin bulguları. İncelememizi bekleyen yanıtlar en üsttedir.', en: 'The findings of all customers. Answers that wait for our review come first.' },
  answered: { tr: 'Yanıtlandı, bizi bekliyor', en: 'Answered, waiting for us' },
  overdue: { tr: 'Süresi geçen', en: 'Overdue' },
  open: { tr: 'Açık', en: 'Open' },
  closed: { tr: 'Kapatılan', en: 'Closed' },
  empty: { tr: 'Bulgular, ait oldukları raporun sayfasından eklenir.', en: 'Findings are added on the page of the report that they belong to.' },
});
