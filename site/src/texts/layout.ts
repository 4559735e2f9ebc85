export const LAYOUT = {
  preview: { tr: 'Önizleme · ziyaretçiler bunu görmez', en: 'Preview · visitors do not see this' },
  skip: { tr: 'İçeriğe geç', en: 'Skip to content' },
  menu: { tr: 'Menü', en: 'Menu' },
  mainMenu: { tr: 'Ana menü', en: 'Main menu' },
  closeMenu: { tr: 'Menüyü kapat', en: 'Close menu' },
  signIn: { tr: 'Giriş Yap', en: 'Sign in' },
  register: { tr: 'Kayıt Ol', en: 'Register' },
  language: { tr: 'Dil', en: 'Language' },
  quickLinks: { tr: 'Hızlı Bağlantılar', en: 'Quick links' },
  privacy: { tr: 'Gizlilik Politikası', en: 'Privacy policy' },
  terms: { tr: 'Kullanım Koşulları', en: 'Terms of use' },
  verify: { tr: 'Rapor Doğrulama', en: 'Verify a report' },
  rights: { tr: 'Tüm hakları saklıdır.', en: 'All rights reserved.' },
  callTitle: {
    tr: 'Muayene veya test planlıyor musunuz?',
    en: 'Planning an inspection or a test?',
  },
  callText: {
    tr: 'Ekipmanı, sahayı ve takvimi iletin; kapsamı birlikte netleştirip teklifimizi hazırlayalım.',
    en: 'Tell us the equipment, the site and the schedule. We will settle the scope with you and prepare a quote.',
  },
};
