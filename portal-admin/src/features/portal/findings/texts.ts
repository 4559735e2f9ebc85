import { defineTexts } from '../../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('portalFindings', {
  title: { tr: 'Bulgular', en: 'Findings' },
  description: { tr: 'Kontrollerde saptanan eksikler. Giderdiğinizi bir not ve fotoğrafla bildirin; inceleyip kapatalım.', en: 'What our inspections found. Tell us with a note and a photo once it is put right, and we will review and close it.' },
  overdue: { tr: 'Süresi geçen', en: 'Overdue' },
  open: { tr: 'Yanıtınızı bekleyen', en: 'Waiting for you' },
  answered: { tr: 'İncelemede', en: 'In review' },
  closed: { tr: 'Kapatılan', en: 'Closed' },
  empty: { tr: 'Raporlarınızda giderilmesi gereken bir bulgu kayıtlı değil.', en: 'Your reports have no findings to put right.' },
  noneOnItem: { tr: 'Bu ekipman için kayıtlı bulgu yok.', en: 'This item has no findings.' },

  answer: { tr: 'Yanıtla', en: 'Answer' },
  answerAgain: { tr: 'Yeniden yanıtla', en: 'Answer again' },
  answerTitle: { tr: 'Bulguyu yanıtla', en: 'Answer the finding' },
  note: { tr: 'Ne yapıldı?', en: 'What was done?' },
  noteHint: { tr: 'Örn. emniyet mandalı yenisiyle değiştirildi.', en: 'For example: the safety latch was replaced.' },
  photo: { tr: 'Fotoğraf', en: 'Photo' },
  photoHint: {
    tr: 'İsteğe bağlı. JPEG, PNG veya WebP; en fazla {max} MB. Konum bilgisi saklanmaz.',
    en: 'Optional. JPEG, PNG or WebP, up to {max} MB. Its location is not kept.',
  },
  addPhoto: { tr: 'Fotoğraf çek veya seç', en: 'Take or choose a photo' },
  changePhoto: { tr: 'Başka fotoğraf seç', en: 'Choose another photo' },
  send: { tr: 'Yanıtı Gönder', en: 'Send the answer' },
  sent: { tr: 'Yanıtınız gönderildi. İnceleyip sonucu bildireceğiz.', en: 'Your answer was sent. We will review it and let you know.' },
});
