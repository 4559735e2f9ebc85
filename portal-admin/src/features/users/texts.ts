import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('users', {
  title: { tr: 'Kullanıcılar', en: 'Users' },
  description: {
    tr: 'Yönetim alanına kimin, hangi yetkiyle girebileceğini belirleyin.',
    en: 'Decide who can enter the admin area, and with which rights.',
  },
  registrations: { tr: 'Müşteri Kayıt Talepleri', en: 'Customer registration requests' },
  staff: { tr: 'Yönetici Kullanıcı Yönetimi', en: 'Admin user management' },
  searchHint: { tr: 'Ad veya e-posta ara', en: 'Search by name or e-mail' },
  allRoles: { tr: 'Tüm roller', en: 'All roles' },
  none: { tr: 'Henüz yönetici kullanıcı yok', en: 'No admin users yet' },
  new: { tr: 'Yeni Yönetici Kullanıcı', en: 'New admin user' },
  editTitle: { tr: 'Kullanıcıyı Düzenle', en: 'Edit the user' },
  created: {
    tr: 'Yönetici kullanıcı başarıyla oluşturuldu!',
    en: 'The admin user has been created!',
  },
  updated: { tr: 'Kullanıcı başarıyla güncellendi!', en: 'The user has been updated!' },
  keepPassword: {
    tr: 'Boş bırakırsanız şifre değişmez.',
    en: 'Leave it blank to keep the password.',
  },
  'scope.admin': {
    tr: 'Tüm yetkiler: sistem ayarları, kullanıcı ve firma yönetimi',
    en: 'All rights: system settings, users and organizations',
  },
  'scope.manager': {
    tr: 'Proje, müşteri ve döküman yönetimi',
    en: 'Projects, customers and documents',
  },
  'scope.editor': { tr: 'İçerik, sayfa ve medya düzenleme', en: 'Content, pages and media' },

  generator: { tr: 'Şifre oluşturucu', en: 'Password generator' },
  generated: { tr: 'Oluşturulan şifre', en: 'Generated password' },
  length: { tr: 'Uzunluk', en: 'Length' },
  mode: { tr: 'Karakterler', en: 'Characters' },
  secure: { tr: 'Güvenli (sembollerle)', en: 'Secure (with symbols)' },
  simple: { tr: 'Basit (harf ve rakam)', en: 'Simple (letters and digits)' },
  regenerate: { tr: 'Yenile', en: 'Regenerate' },
  use: { tr: 'Bu şifreyi kullan', en: 'Use this password' },
});
