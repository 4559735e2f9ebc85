import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('profile', {
  title: { tr: 'Profil Ayarları', en: 'Profile settings' },
  account: { tr: 'Hesap', en: 'Account' },
  details: { tr: 'Kişisel Bilgiler', en: 'Personal details' },
  languageText: {
    tr: 'Ekranların ve size gönderilen e-postaların dili',
    en: 'For the screens and for the e-mails you receive',
  },
  changePassword: { tr: 'Şifreyi Değiştir', en: 'Change password' },
  passwordText: {
    tr: 'Şifreniz değiştiğinde diğer oturumlarınız kapatılır.',
    en: 'Changing your password ends your other sessions.',
  },
  currentPassword: { tr: 'Mevcut Şifre', en: 'Current password' },
  passwordChanged: { tr: 'Şifreniz değiştirildi.', en: 'Your password has been changed.' },
  proofTitle: { tr: 'Şifrenizi doğrulayın', en: 'Confirm your password' },
  proceed: { tr: 'Devam Et', en: 'Continue' },

  twoFactor: { tr: 'İki Faktörlü Doğrulama (2FA)', en: 'Two-factor authentication (2FA)' },
  on: { tr: 'Etkin', en: 'On' },
  off: { tr: 'Etkin değil', en: 'Off' },
  offText: {
    tr: 'Girişte şifrenize ek olarak telefonunuzdaki doğrulama uygulamasından bir kod istenir.',
    en: 'At sign-in you give a code from an authenticator app on your phone, as well as your password.',
  },
  startSetup: { tr: '2FA’yı Kur', en: 'Set up 2FA' },
  scan: {
    tr: 'QR kodunu doğrulama uygulamanızla tarayın, ardından uygulamanın gösterdiği kodu girin.',
    en: 'Scan the QR code with your authenticator app, then enter the code that it shows.',
  },
  qr: { tr: 'Doğrulama uygulaması için QR kodu', en: 'QR code for the authenticator app' },
  secret: { tr: 'Gizli anahtar', en: 'Secret key' },
  secretText: {
    tr: 'Tarayamıyorsanız bu anahtarı uygulamaya yazın.',
    en: 'If you cannot scan, type this key into the app.',
  },
  enable: { tr: 'Etkinleştir', en: 'Turn on' },
  remaining_one: {
    tr: 'Kullanılmamış {count} kurtarma kodunuz var.',
    en: 'You have {count} unused recovery code.',
  },
  remaining_other: {
    tr: 'Kullanılmamış {count} kurtarma kodunuz var.',
    en: 'You have {count} unused recovery codes.',
  },
  disable: { tr: 'Devre Dışı Bırak', en: 'Turn off' },
  disableTitle: { tr: '2FA’yı devre dışı bırak', en: 'Turn off 2FA' },
  disableText: {
    tr: "2FA'yı devre dışı bırakmak istediğinizden emin misiniz?",
    en: 'Are you sure you want to turn off 2FA?',
  },
  disabled: { tr: 'İki faktörlü doğrulama kapatıldı.', en: 'Two-factor authentication is off.' },
  renew: { tr: 'Kurtarma kodlarını yenile', en: 'Renew recovery codes' },
  renewText: {
    tr: 'Elinizdeki kurtarma kodları geçersiz olacak ve yenileri gösterilecek.',
    en: 'The recovery codes that you have will stop working, and new ones will be shown.',
  },
  renewAction: { tr: 'Yenile', en: 'Renew' },
  recoveryCodes: { tr: 'Kurtarma Kodları', en: 'Recovery codes' },
  recoveryText: {
    tr: 'Telefonunuza ulaşamazsanız bu kodlarla giriş yaparsınız. Her biri bir kez kullanılır. Güvenli bir yere kaydedin: bir daha gösterilmeyecekler.',
    en: 'These get you in when your phone is out of reach. Each works once. Keep them somewhere safe: they will not be shown again.',
  },
  recoveryFile: { tr: 'kurtarma-kodlari.txt', en: 'recovery-codes.txt' },
  kept: { tr: 'Kodları kaydettim', en: 'I have saved them' },

  sessions: { tr: 'Açık Oturumlar', en: 'Open sessions' },
  noSessions: { tr: 'Açık oturum yok', en: 'No open sessions' },
  device: { tr: 'Cihaz', en: 'Device' },
  unknownDevice: { tr: 'Bilinmeyen cihaz', en: 'Unknown device' },
  thisSession: { tr: 'Bu oturum', en: 'This session' },
  signedInAt: { tr: 'Giriş', en: 'Signed in' },
  lastSeenAt: { tr: 'Son etkinlik', en: 'Last active' },
  endSession: { tr: 'Oturumu kapat', en: 'End session' },
  sessionEnded: { tr: 'Oturum kapatıldı.', en: 'The session has ended.' },
  endOthers: { tr: 'Diğer oturumları kapat', en: 'End all other sessions' },
  othersEnded: { tr: 'Diğer oturumlarınız kapatıldı.', en: 'Your other sessions have ended.' },

  api: { tr: 'Döküman API’si', en: 'Document API' },
  apiText: {
    tr: 'Dökümanlara, oturumunuzla şu adreslerden de ulaşabilirsiniz.',
    en: 'With your session, you can also reach documents at these addresses.',
  },
  apiList: { tr: 'Sayfalama ve filtrelerle liste', en: 'The list, with paging and filters' },
  apiZip: { tr: 'ZIP olarak toplu indirme', en: 'Bulk download as a ZIP' },
});
