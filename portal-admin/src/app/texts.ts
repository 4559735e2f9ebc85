import { defineTexts } from '../locales/i18n';

export const texts = defineTexts('app', {
  forbidden: { tr: 'Erişim Reddedildi', en: 'Access Denied' },
  forbiddenText: {
    tr: 'Bu sayfaya erişim yetkiniz bulunmuyor.',
    en: 'You do not have permission to open this page.',
  },
  sessionLost: { tr: 'Oturum Bulunamadı', en: 'Session Not Found' },
  sessionLostText: { tr: 'Lütfen tekrar giriş yapın.', en: 'Please sign in again.' },
  crashed: { tr: 'Sayfa açılamadı', en: 'The page could not be opened' },
  crashedText: {
    tr: 'Bağlantınız kesilmiş veya uygulama güncellenmiş olabilir.',
    en: 'Your connection may have dropped, or the application may have been updated.',
  },
  reload: { tr: 'Sayfayı yenile', en: 'Reload the page' },
  goHome: { tr: 'Başlangıç sayfasına dön', en: 'Back to your start page' },
  skipToContent: { tr: 'İçeriğe geç', en: 'Skip to content' },
  mainMenu: { tr: 'Ana menü', en: 'Main menu' },
  signOut: { tr: 'Çıkış Yap', en: 'Sign out' },
  profile: { tr: 'Profil', en: 'Profile' },
  documents: { tr: 'Dökümanlar', en: 'Documents' },
  equipment: { tr: 'Ekipmanlar', en: 'Equipment' },
  findings: { tr: 'Bulgular', en: 'Findings' },
  colleagues: { tr: 'Çalışma Arkadaşları', en: 'Colleagues' },
  portal: { tr: 'Müşteri Portalı', en: 'Customer Portal' },
});
