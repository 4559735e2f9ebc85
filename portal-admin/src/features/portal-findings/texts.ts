import { defineTexts } from '../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('portalFindings', {
  title: { tr: 'Bulgular', en: 'Findings' },
  description: { tr: 'Kontrollerde saptanan eksikler. Giderdiğinizi bir not ve fotoğrafla bildirin; inceleyip kapatalım.', en: 'What our inspections found. Tell us with a note and a photo once it is put right, and we will review and close it.' },
  overdue: { tr: 'Süresi geçen', en: 'Overdue' },
  open: { tr: 'Yanıtınızı bekleyen', en: 'Waiting for you' },
  answered: { tr: 'İncelemede', en: 'In review' },
  closed: { tr: 'Kapatılan', en: 'Closed' },
  empty: { tr: 'Raporlarınızda giderilmesi gereken bir bulgu kayıtlı değil.', en: 'Your reports have no findings to put right.' },
});
