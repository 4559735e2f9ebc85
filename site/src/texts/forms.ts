export const FORMS = {
  email: { tr: 'E-posta', en: 'E-mail' },
  phone: { tr: 'Telefon', en: 'Phone' },
  required: { tr: 'Bu alan zorunludur', en: 'This field is required' },
  invalidEmail: { tr: 'Geçerli bir e-posta adresi girin', en: 'Enter a valid e-mail address' },
  sending: { tr: 'Gönderiliyor…', en: 'Sending…' },
  failedTitle: { tr: 'Gönderim Hatası', en: 'Could not be sent' },
  failedText: {
    tr: 'Lütfen tekrar deneyin veya doğrudan iletişime geçin.',
    en: 'Please try again or contact us directly.',
  },
  sentText: {
    tr: 'En kısa sürede size dönüş yapacağız.',
    en: 'We will get back to you as soon as possible.',
  },
  reference: { tr: 'Referans numaranız', en: 'Your reference number' },
  privacyText: {
    tr: 'Bilgilerinizi yalnızca talebinizi yanıtlamak için işleriz.',
    en: 'We use your details only to answer your request.',
  },
  privacyLink: { tr: 'Gizlilik beyanı', en: 'Privacy notice' },
  name: { tr: 'Ad Soyad', en: 'Full name' },
  subject: { tr: 'Konu', en: 'Subject' },
  message: { tr: 'Mesaj', en: 'Message' },
  sendMessage: { tr: 'Mesajı Gönder', en: 'Send message' },
  messageSent: { tr: 'Mesajınız Gönderildi!', en: 'Your message has been sent!' },
  anotherMessage: { tr: 'Yeni mesaj yazın', en: 'Write another message' },
};
