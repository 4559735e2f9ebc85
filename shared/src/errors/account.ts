import type { ErrorDefinitions } from './definition';

export const accountErrors = {
  password_short: {
    status: 400,
    tr: 'Şifre en az {min} karakter olmalıdır',
    en: 'The password must be at least {min} characters',
  },
  password_rules: {
    status: 400,
    tr: 'Şifre gereksinimleri: {tr}',
    en: 'Password requirements: {en}',
  },
  password_mismatch: { status: 400, tr: 'Şifreler eşleşmiyor', en: 'The passwords do not match' },
  password_wrong: { status: 400, tr: 'Mevcut şifre yanlış', en: 'The current password is wrong' },
  password_needed: {
    status: 400,
    tr: 'Devam etmek için şifrenizi girin',
    en: 'Enter your password to continue',
  },
  code_required: { status: 400, tr: 'Lütfen 2FA kodunu girin', en: 'Please enter the 2FA code' },
  code_wrong: {
    status: 400,
    tr: 'Kod yanlış veya daha önce kullanılmış',
    en: 'The code is wrong or has already been used',
  },
  link_invalid: {
    status: 400,
    tr: 'Bu bağlantı geçersiz, kullanılmış veya süresi dolmuş.',
    en: 'This link is not valid, has been used or has expired.',
  },
  wrong_credentials: {
    status: 401,
    tr: 'Geçersiz email veya şifre',
    en: 'Invalid e-mail or password',
  },
  challenge_expired: {
    status: 401,
    tr: 'Doğrulama süresi doldu. Lütfen tekrar giriş yapın.',
    en: 'The time for verification ran out. Please sign in again.',
  },
  not_approved: {
    status: 403,
    tr: 'Hesabınız henüz admin tarafından onaylanmamış. Lütfen bekleyin.',
    en: 'Your account has not been approved by an admin yet. Please wait.',
  },
  two_factor_enrolment: {
    status: 403,
    tr: 'Devam etmek için iki faktörlü doğrulamayı etkinleştirmelisiniz.',
    en: 'You must turn on two-factor authentication to continue.',
  },
  email_taken: {
    status: 409,
    tr: 'Bu e-posta adresi zaten kullanılıyor',
    en: 'This e-mail address is already in use',
  },
  already_set_up: {
    status: 409,
    tr: 'Kurulum zaten tamamlanmış. Lütfen giriş yapın.',
    en: 'Setup is already complete. Please sign in.',
  },
  already_approved: {
    status: 409,
    tr: 'Bu müşteri zaten onaylanmış.',
    en: 'This customer is already approved.',
  },
  still_pending: {
    status: 409,
    tr: 'Önce bu müşteriyi onaylayın.',
    en: 'Approve this customer first.',
  },
  account_inactive: {
    status: 409,
    tr: 'Önce bu hesabı aktif edin.',
    en: 'Activate this account first.',
  },
  use_your_profile: {
    status: 409,
    tr: 'Kendi hesabınız için bu işlemi profil sayfanızdan yapın.',
    en: 'For your own account, do this on your profile page.',
  },
  lead_is_kept: {
    status: 409,
    tr: 'Bir firma yetkilisini yalnızca personelimiz kaldırabilir.',
    en: 'Only our staff can remove a company’s lead.',
  },
  last_admin: {
    status: 409,
    tr: 'Son aktif sistem yöneticisi silinemez, pasif yapılamaz ve rolü değiştirilemez.',
    en: 'The last active administrator cannot be deleted, deactivated or given another role.',
  },
  two_factor_on: {
    status: 409,
    tr: 'İki faktörlü doğrulama zaten etkin.',
    en: 'Two-factor authentication is already on.',
  },
  two_factor_off: {
    status: 409,
    tr: 'Önce iki faktörlü doğrulama kurulumunu başlatın.',
    en: 'Start the two-factor setup first.',
  },
  two_factor_compulsory: {
    status: 409,
    tr: 'İki faktörlü doğrulama personel için zorunludur ve kapatılamaz.',
    en: 'Two-factor authentication is compulsory for staff and cannot be turned off.',
  },
  mail_not_retryable: {
    status: 409,
    tr: 'Bu e-posta yeniden gönderilemez.',
    en: 'This mail cannot be sent again.',
  },
} as const satisfies ErrorDefinitions;
