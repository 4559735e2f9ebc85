import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { Text } from '@mihenk/shared/language';
import { APP } from '@mihenk/shared/urls';
import { publicLink } from '../../runtime/current-config';
import type { Letter } from '../mail/render-mail';

// A letter to an address that nobody has proved repeats nothing that a stranger typed, so the
// forms cannot be used to send someone a message.

export function registrationLetter(url: string): Letter {
  return {
    subject: { tr: 'Kaydınızı aldık', en: 'We have your registration' },
    paragraphs: [
      {
        tr: '{site} müşteri portalı için kaydınızı aldık. Hesabınız onaylandığında size haber vereceğiz.',
        en: 'We have your registration for the customer portal of {site}. We will write again when your account is approved.',
      },
      {
        tr: 'Bu arada lütfen e-posta adresinizi doğrulayın; bağlantı 7 gün geçerlidir. Kaydı siz yapmadıysanız bağlantıyı açmayın.',
        en: 'Meanwhile, please confirm your e-mail address; the link works for 7 days. If you did not register, do not open it.',
      },
    ],
    action: { label: { tr: 'E-posta adresimi doğrula', en: 'Confirm my e-mail address' }, url },
  };
}

export function waitingCustomerLetter({ id, fullName, email, companyName }: Account): Letter {
  return {
    subject: {
      tr: 'Onay bekleyen yeni müşteri kaydı',
      en: 'A new registration is waiting for approval',
    },
    paragraphs: [
      {
        tr: 'Müşteri portalına yeni bir kayıt yapıldı.',
        en: 'Someone has registered for the customer portal.',
      },
    ],
    facts: [
      { label: { tr: 'Ad soyad', en: 'Full name' }, value: fullName },
      { label: { tr: 'E-posta', en: 'E-mail' }, value: email },
      ...(companyName ? [{ label: { tr: 'Firma', en: 'Company' }, value: companyName }] : []),
    ],
    action: {
      label: { tr: 'Kayıtları incele', en: 'Review registrations' },
      url: publicLink(`${APP.admin}/customers`),
    },
    aboutId: id,
  };
}

export function approvalLetter(): Letter {
  return {
    subject: { tr: 'Hesabınız onaylandı', en: 'Your account is approved' },
    paragraphs: [
      {
        tr: '{site} müşteri portalına artık giriş yapabilir, raporlarınızı ve sertifikalarınızı indirebilirsiniz.',
        en: 'You can now sign in to the customer portal of {site} and download your reports and certificates.',
      },
    ],
    action: {
      label: { tr: 'Portala giriş yap', en: 'Sign in to the portal' },
      url: publicLink(APP.portal),
    },
  };
}

export function invitationLetter(url: string, organization: string): Letter {
  return {
    subject: {
      tr: '{site} müşteri portalına davet edildiniz',
      en: 'You are invited to the customer portal of {site}',
    },
    paragraphs: [
      {
        tr: '{organization} firmasının raporlarına ve sertifikalarına erişmeniz için size bir hesap açıldı.',
        en: 'An account has been opened for you, with access to the reports and certificates of {organization}.',
      },
      {
        tr: 'Başlamak için şifrenizi belirleyin. Bağlantı tek kullanımlıktır ve 7 gün geçerlidir.',
        en: 'Choose your password to begin. The link works once, within 7 days.',
      },
    ],
    params: { organization },
    action: { label: { tr: 'Şifremi belirle', en: 'Choose my password' }, url },
  };
}

export function resetLetter(url: string): Letter {
  return {
    subject: { tr: 'Şifre sıfırlama bağlantınız', en: 'Your password reset link' },
    paragraphs: [
      {
        tr: '{site} hesabınız için şifre sıfırlama istendi. Bağlantı tek kullanımlıktır ve 1 saat geçerlidir.',
        en: 'A password reset was requested for your account at {site}. The link works once, within 1 hour.',
      },
      {
        tr: 'Bunu siz istemediyseniz bir şey yapmanız gerekmez; şifreniz değişmedi.',
        en: 'If this was not you, there is nothing to do: your password is unchanged.',
      },
    ],
    action: { label: { tr: 'Yeni şifre belirle', en: 'Choose a new password' }, url },
  };
}

const SECURITY_CHANGES = {
  password: { tr: 'Şifreniz değiştirildi', en: 'Your password was changed' },
  email: {
    tr: 'Hesabınızın e-posta adresi değiştirildi',
    en: 'The e-mail address of your account was changed',
  },
  role: { tr: 'Hesabınızın rolü değiştirildi', en: 'The role of your account was changed' },
  twoFactorOn: {
    tr: 'İki faktörlü doğrulama etkinleştirildi',
    en: 'Two-factor authentication was turned on',
  },
  twoFactorOff: {
    tr: 'İki faktörlü doğrulama kapatıldı',
    en: 'Two-factor authentication was turned off',
  },
  twoFactorReset: {
    tr: 'İki faktörlü doğrulamanız bir yönetici tarafından sıfırlandı',
    en: 'Your two-factor authentication was reset by an administrator',
  },
  recoveryCodeUsed: {
    tr: 'Hesabınıza bir kurtarma koduyla giriş yapıldı',
    en: 'A recovery code was used to sign in to your account',
  },
  recoveryCodesRenewed: {
    tr: 'Kurtarma kodlarınız yenilendi',
    en: 'Your recovery codes were renewed',
  },
} satisfies Record<string, Text>;

export function securityLetter(change: keyof typeof SECURITY_CHANGES): Letter {
  return {
    subject: SECURITY_CHANGES[change],
    paragraphs: [
      {
        tr: 'Bu ileti, {site} hesabınızdaki bir güvenlik değişikliğini bildirir.',
        en: 'This message tells you of a security change to your account at {site}.',
      },
      {
        tr: 'Bilginiz dışında yapıldıysa şifrenizi sıfırlayın ve hemen bizimle iletişime geçin.',
        en: 'If you did not expect it, reset your password and contact us at once.',
      },
    ],
  };
}
