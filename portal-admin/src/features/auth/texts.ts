import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('auth', {
  claim: {
    tr: 'Muayene raporlarınız, tek bir yerde.',
    en: 'Your inspection reports, in one place.',
  },
  claimText: {
    tr: 'Yayımlanan her rapora ve sertifikaya, imzalandığı haliyle, dilediğiniz an ulaşın.',
    en: 'Reach every released report and certificate at any time, exactly as it was signed.',
  },
  backToSite: { tr: 'Ana sayfaya dön', en: 'Back to the home page' },
  backToLogin: { tr: 'Giriş sayfasına dön', en: 'Back to sign-in' },

  'tab.admin': { tr: 'Admin Girişi', en: 'Admin sign-in' },
  'tab.customer': { tr: 'Müşteri Girişi', en: 'Customer sign-in' },
  'intro.admin': {
    tr: 'Siteyi, müşterileri ve raporları yönetmek için giriş yapın.',
    en: 'Sign in to manage the site, customers and reports.',
  },
  'intro.customer': {
    tr: 'Firmanızın raporlarına ve sertifikalarına ulaşın.',
    en: 'Reach your company’s reports and certificates.',
  },
  forgot: { tr: 'Şifremi unuttum', en: 'Forgot your password?' },
  noAccount: { tr: 'Hesabınız yok mu?', en: 'No account yet?' },
  createAccount: { tr: 'Hesap oluşturun', en: 'Create an account' },
  adminFailed: { tr: 'Admin girişi başarısız', en: 'Admin sign-in failed' },
  needHelp: { tr: 'Giriş yapamıyor musunuz?', en: 'Trouble signing in?' },
  contactUs: { tr: 'Bize ulaşın', en: 'Contact us' },
  protection: {
    tr: 'Şifreniz geri çözülemeyecek biçimde saklanır. Hesabınızı profilinizden iki faktörlü doğrulamayla da koruyabilirsiniz.',
    en: 'Your password is stored in a form that cannot be reversed. You can add two-factor authentication in your profile.',
  },
  setupNeeded: {
    tr: 'Henüz bir yönetici hesabı yok. Sunucu başlarken yazdırılan kurulum bağlantısını açın.',
    en: 'There is no administrator yet. Open the setup link that the server printed when it started.',
  },

  challenge: { tr: 'İki Faktörlü Doğrulama', en: 'Two-factor authentication' },
  challengeText: {
    tr: 'Doğrulama uygulamanızdaki 6 haneli kodu girin.',
    en: 'Enter the 6-digit code from your authenticator app.',
  },
  recoveryText: {
    tr: 'Kurtarma kodlarınızdan birini girin. Her kod bir kez kullanılabilir.',
    en: 'Enter one of your recovery codes. Each works once.',
  },
  recoveryCode: { tr: 'Kurtarma kodu', en: 'Recovery code' },
  useRecovery: { tr: 'Kurtarma kodu kullan', en: 'Use a recovery code' },
  useApp: { tr: 'Doğrulama uygulamasını kullan', en: 'Use the authenticator app' },
  verify: { tr: 'Doğrula', en: 'Verify' },

  register: { tr: 'Müşteri Kaydı', en: 'Customer registration' },
  registerText: {
    tr: 'Hesabınız, ekibimiz onayladıktan sonra açılır.',
    en: 'Your account opens once our team has approved it.',
  },
  registerAction: { tr: 'Hesap Oluştur', en: 'Create account' },
  registered: {
    tr: 'Hesabınız başarıyla oluşturuldu! Admin onayından sonra giriş yapabilirsiniz.',
    en: 'Your account has been created! You can sign in once an admin has approved it.',
  },
  haveAccount: { tr: 'Zaten hesabınız var mı?', en: 'Already have an account?' },
  signInInstead: { tr: 'Giriş yapın', en: 'Sign in' },

  setup: { tr: 'İlk Kurulum', en: 'First setup' },
  setupText: {
    tr: 'İlk sistem yöneticisi hesabını oluşturun. Bu bağlantı yalnızca bir kez kullanılabilir.',
    en: 'Create the first administrator. This link works only once.',
  },
  setupAction: { tr: 'Yönetici Hesabını Oluştur', en: 'Create the administrator' },

  reset: { tr: 'Şifre Sıfırlama', en: 'Reset your password' },
  forgotText: {
    tr: 'E-posta adresinizi yazın, size bir sıfırlama bağlantısı gönderelim.',
    en: 'Enter your e-mail address and we will send you a reset link.',
  },
  sendLink: { tr: 'Bağlantı Gönder', en: 'Send the link' },
  linkSent: {
    tr: 'Bu adrese kayıtlı bir hesap varsa sıfırlama bağlantısı gönderildi. Gelen kutunuzu ve istenmeyen e-posta klasörünüzü kontrol edin.',
    en: 'If an account has this address, a reset link is on its way. Check your inbox and your spam folder.',
  },
  noMail: {
    tr: 'Bu site şu anda e-posta gönderemiyor. Sıfırlama bağlantısını ekibimizden isteyebilirsiniz.',
    en: 'This site cannot send e-mail at present. You can ask our team for a reset link.',
  },
  resetText: {
    tr: 'Yeni şifrenizi belirleyin. Açık oturumlarınızın tümü kapatılır.',
    en: 'Choose a new password. All your open sessions will end.',
  },
  resetAction: { tr: 'Şifreyi Değiştir', en: 'Change password' },
  passwordReset: {
    tr: 'Şifreniz değiştirildi. Yeni şifrenizle giriş yapabilirsiniz.',
    en: 'Your password has been changed. You can sign in with it now.',
  },
  askAgain: { tr: 'Yeni bağlantı isteyin', en: 'Ask for a new link' },

  invite: { tr: 'Daveti Kabul Edin', en: 'Accept your invitation' },
  inviteText: {
    tr: 'Hesabınızı açmak için bir şifre belirleyin.',
    en: 'Choose a password to open your account.',
  },
  inviteAction: { tr: 'Hesabımı Aç', en: 'Open my account' },
  invitationAccepted: {
    tr: 'Hesabınız hazır. Şifrenizle giriş yapabilirsiniz.',
    en: 'Your account is ready. You can sign in with your password.',
  },

  confirmEmail: { tr: 'E-posta Doğrulama', en: 'Confirm your e-mail address' },
  confirmText: {
    tr: 'Kaydı siz yaptıysanız bu adresin size ait olduğunu onaylayın.',
    en: 'If it was you who registered, confirm that this address is yours.',
  },
  confirmAction: { tr: 'Adresimi Doğrula', en: 'Confirm my address' },
  emailConfirmed: { tr: 'E-posta adresiniz doğrulandı.', en: 'Your e-mail address is confirmed.' },
});
