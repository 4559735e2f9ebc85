import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('outbox', {
  title: { tr: 'Giden E-postalar', en: 'Outbox' },
  description: {
    tr: 'Gönderilemeyen e-postalar kendiliğinden yeniden denenir. İçerikleri burada gösterilmez.',
    en: 'Mail that could not be sent is retried automatically. Its content is never shown.',
  },
  noMail: {
    tr: 'E-posta sunucusu tanımlı değil: SMTP_URL ayarlanana kadar e-postalar gönderilmez, sırada bekler.',
    en: 'No mail server is set. Mail waits in the outbox until SMTP_URL is configured.',
  },
  seeWaiting: { tr: 'Bekleyenleri gör ({count})', en: 'See what is waiting ({count})' },
  searchHint: { tr: 'Alıcı veya konu ara', en: 'Search by recipient or subject' },
  none: { tr: 'Henüz e-posta yok', en: 'No mail yet' },
  noneText: {
    tr: 'Kayıt, davet ve rapor bildirimleri burada listelenir.',
    en: 'Registration, invitation and report notices are listed here.',
  },
  subject: { tr: 'Konu', en: 'Subject' },
  recipient: { tr: 'Alıcı', en: 'Recipient' },
  attempts: { tr: 'Deneme', en: 'Attempts' },
  'state.waiting': { tr: 'Bekliyor', en: 'Waiting' },
  'state.sending': { tr: 'Gönderiliyor', en: 'Sending' },
  'state.sent': { tr: 'Gönderildi', en: 'Sent' },
  'state.failed': { tr: 'Başarısız', en: 'Failed' },
  nextAttempt: { tr: 'Sonraki deneme: {time}', en: 'Next attempt: {time}' },
  retried: { tr: 'E-posta yeniden deneniyor.', en: 'The mail is being tried again.' },
  test: { tr: 'Deneme E-postası Gönder', en: 'Send a test mail' },
  send: { tr: 'Gönder', en: 'Send' },
  queued: { tr: 'Deneme e-postası sıraya alındı.', en: 'The test mail has been queued.' },
});
