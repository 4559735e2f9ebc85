import { chatActions } from './audit-actions/chat';
import { documentActions } from './audit-actions/document';
import { equipmentActions } from './audit-actions/equipment';
import { findingActions } from './audit-actions/finding';
import { importActions } from './audit-actions/import';
import { projectActions } from './audit-actions/project';
import { requestActions } from './audit-actions/request';
import type { Text } from './language';

/** Everything that the audit log can say. An action begins with the kind of record it is about. */
export const AUDIT_ACTIONS = {
  'account.created': { tr: 'Hesap oluşturuldu', en: 'Account created' },
  'account.registered': { tr: 'Kayıt başvurusu yapıldı', en: 'Registered' },
  'account.invited': { tr: 'Davet edildi', en: 'Invited' },
  'account.invitationAccepted': { tr: 'Davet kabul edildi', en: 'Invitation accepted' },
  'account.approved': { tr: 'Kayıt onaylandı', en: 'Registration approved' },
  'account.rejected': { tr: 'Kayıt reddedildi', en: 'Registration rejected' },
  'account.updated': { tr: 'Hesap güncellendi', en: 'Account changed' },
  'account.deleted': { tr: 'Hesap silindi', en: 'Account deleted' },
  'account.emailConfirmed': { tr: 'E-posta adresi doğrulandı', en: 'E-mail address confirmed' },
  'account.signedIn': { tr: 'Giriş yapıldı', en: 'Signed in' },
  'account.signInFailed': { tr: 'Başarısız giriş denemesi', en: 'Failed sign-in' },
  'account.signedOut': { tr: 'Oturum kapatıldı', en: 'Signed out' },
  'account.passwordChanged': { tr: 'Şifre değiştirildi', en: 'Password changed' },
  'account.linkIssued': { tr: 'Erişim bağlantısı oluşturuldu', en: 'Access link issued' },
  'account.twoFactorEnabled': { tr: '2FA etkinleştirildi', en: '2FA turned on' },
  'account.twoFactorDisabled': { tr: '2FA kapatıldı', en: '2FA turned off' },
  'account.twoFactorReset': { tr: '2FA sıfırlandı', en: '2FA reset' },
  'account.recoveryCodeUsed': { tr: 'Kurtarma kodu kullanıldı', en: 'Recovery code used' },
  'account.recoveryCodesRenewed': {
    tr: 'Kurtarma kodları yenilendi',
    en: 'Recovery codes renewed',
  },
  'account.recovered': { tr: 'Hesap sunucudan kurtarıldı', en: 'Account recovered on the server' },

  ...projectActions,
  ...documentActions,
  ...requestActions,
  ...chatActions,
  ...equipmentActions,
  ...findingActions,
  ...importActions,

  'content.created': { tr: 'İçerik oluşturuldu', en: 'Content created' },
  'content.updated': { tr: 'İçerik güncellendi', en: 'Content changed' },
  'content.published': { tr: 'İçerik yayımlandı', en: 'Content published' },
  'content.unpublished': { tr: 'İçerik yayından kaldırıldı', en: 'Content unpublished' },
  'content.deleted': { tr: 'İçerik silindi', en: 'Content deleted' },
  'content.restored': { tr: 'İçerik geri yüklendi', en: 'Content restored' },
  'content.scheduled': { tr: 'Yayın zamanlandı', en: 'Publishing scheduled' },
  'content.unscheduled': { tr: 'Yayın zamanlaması kaldırıldı', en: 'Schedule cancelled' },

  'media.uploaded': { tr: 'Medya dosyası yüklendi', en: 'Media file uploaded' },
  'media.updated': { tr: 'Medya dosyası güncellendi', en: 'Media file changed' },
  'media.deleted': { tr: 'Medya dosyası silindi', en: 'Media file deleted' },

  'settings.restored': { tr: 'Ayarlar geri yüklendi', en: 'Settings restored' },
  'settings.updated': { tr: 'Ayarlar güncellendi', en: 'Settings changed' },

  'mail.retried': { tr: 'E-posta yeniden denendi', en: 'Mail retried' },
  'mail.tested': { tr: 'Deneme e-postası gönderildi', en: 'Test mail sent' },
} as const satisfies Record<`${string}.${string}`, Text>;

export type AuditAction = keyof typeof AUDIT_ACTIONS;
type TypeOf<Action> = Action extends `${infer Type}.${string}` ? Type : never;
export type AuditedType = TypeOf<AuditAction>;

export const AUDITED_TYPES: Record<AuditedType, Text> = {
  account: { tr: 'Hesap', en: 'Account' },
  organization: { tr: 'Firma', en: 'Organization' },
  project: { tr: 'Proje', en: 'Project' },
  job: { tr: 'İş', en: 'Job' },
  document: { tr: 'Döküman', en: 'Document' },
  equipment: { tr: 'Ekipman', en: 'Equipment' },
  finding: { tr: 'Bulgu', en: 'Finding' },
  request: { tr: 'Talep', en: 'Request' },
  chat: { tr: 'Sohbet', en: 'Chat' },
  privacy: { tr: 'Kişisel veriler', en: 'Personal data' },
  content: { tr: 'İçerik', en: 'Content' },
  media: { tr: 'Medya', en: 'Media' },
  settings: { tr: 'Ayarlar', en: 'Settings' },
  mail: { tr: 'E-posta', en: 'Mail' },
};
