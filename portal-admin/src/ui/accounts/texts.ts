import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('accounts', {
  lastLogin: { tr: 'Son giriş', en: 'Last sign-in' },
  never: { tr: 'Giriş yapmadı', en: 'Never' },
  activate: { tr: 'Aktif yap', en: 'Activate' },
  activated: { tr: '{name} aktif yapıldı.', en: '{name} is active again.' },
  deactivate: { tr: 'Pasif yap', en: 'Deactivate' },
  deactivateTitle: { tr: 'Hesabı pasif yap', en: 'Deactivate the account' },
  deactivateText: {
    tr: '{name} ({email}) artık giriş yapamayacak ve açık oturumları hemen kapanacak.',
    en: '{name} ({email}) will no longer be able to sign in, and their open sessions end at once.',
  },
  deactivated: { tr: '{name} pasif yapıldı.', en: '{name} has been deactivated.' },
  deleteTitle: { tr: 'Hesabı sil', en: 'Delete the account' },
  deleteCustomer: {
    tr: 'Bu müşteriyi silmek istediğinizden emin misiniz? {name} ({email}) kalıcı olarak silinir.',
    en: 'Are you sure you want to delete this customer? {name} ({email}) will be gone for good.',
  },
  deleteUser: {
    tr: 'Bu kullanıcıyı silmek istediğinizden emin misiniz? {name} ({email}) kalıcı olarak silinir.',
    en: 'Are you sure you want to delete this user? {name} ({email}) will be gone for good.',
  },
  deleted: { tr: '{name} silindi.', en: '{name} has been deleted.' },
  resetTwoFactor: { tr: '2FA’yı sıfırla', en: 'Reset 2FA' },
  resetTwoFactorText: {
    tr: '{name} ({email}) yalnızca şifresiyle giriş yapabilecek. İsteğin gerçekten kendisinden geldiğinden emin olun.',
    en: '{name} ({email}) will be able to sign in with their password alone. Make sure that the request really came from them.',
  },
  twoFactorReset: {
    tr: 'İki faktörlü doğrulama sıfırlandı.',
    en: 'Two-factor authentication has been reset.',
  },
  'link.invitation': { tr: 'Davet bağlantısı', en: 'Invitation link' },
  'link.reset': { tr: 'Şifre sıfırlama bağlantısı', en: 'Password reset link' },
  resendInvitation: { tr: 'Daveti yenile', en: 'Renew the invitation' },
  linkMailed: {
    tr: 'Bağlantı {email} adresine gönderildi.',
    en: 'The link has been sent to {email}.',
  },
  handOver: {
    tr: 'E-posta sunucusu tanımlı olmadığı için bu bağlantıyı {name} adlı kişiye siz iletin. Bağlantıyı açan, hesabın şifresini belirler.',
    en: 'No mail server is set, so pass this link to {name} yourself. Whoever opens it chooses the account’s password.',
  },
  link: { tr: 'Bağlantı', en: 'Link' },
  expires: { tr: 'Tek kullanımlıktır. Son geçerlilik: {time}', en: 'It works once, until {time}.' },
});
