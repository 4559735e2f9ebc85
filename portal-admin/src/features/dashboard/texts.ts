import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('dashboard', {
  title: { tr: 'Genel Bakış', en: 'Dashboard' },
  welcome: { tr: 'Hoş geldiniz, {name}', en: 'Welcome, {name}' },
  organizations: { tr: 'Firma', en: 'Organizations' },
  activeCustomers: { tr: 'Aktif müşteri', en: 'Active customers' },
  documents: { tr: 'Döküman', en: 'Documents' },
  released: { tr: 'Yayımlanmış döküman', en: 'Released documents' },

  waiting: { tr: 'Sizi bekleyenler', en: 'Waiting for you' },
  nothingWaits: { tr: 'Sizi bekleyen bir iş yok.', en: 'Nothing is waiting for you.' },
  registrations_one: {
    tr: '{count} kayıt başvurusu onay bekliyor',
    en: '{count} registration awaits approval',
  },
  registrations_other: {
    tr: '{count} kayıt başvurusu onay bekliyor',
    en: '{count} registrations await approval',
  },
  drafts_one: {
    tr: '{count} taslak döküman yayımlanmadı',
    en: '{count} draft document is not released',
  },
  drafts_other: {
    tr: '{count} taslak döküman yayımlanmadı',
    en: '{count} draft documents are not released',
  },
  failedMail_one: { tr: '{count} e-posta gönderilemedi', en: '{count} mail could not be sent' },
  failedMail_other: { tr: '{count} e-posta gönderilemedi', en: '{count} mails could not be sent' },
  protect: {
    tr: 'Hesabınızı iki faktörlü doğrulamayla koruyun',
    en: 'Protect your account with two-factor authentication',
  },

  latest: { tr: 'Son eklenen dökümanlar', en: 'Latest documents' },
  noDocuments: { tr: 'Henüz döküman yüklenmedi.', en: 'No documents have been uploaded yet.' },
  draft: { tr: 'Taslak', en: 'Draft' },

  quickActions: { tr: 'Hızlı İşlemler', en: 'Quick actions' },
  upload: { tr: 'Yeni döküman', en: 'New document' },
  newCustomer: { tr: 'Yeni müşteri', en: 'New customer' },
  newUser: { tr: 'Yeni yönetici kullanıcı', en: 'New admin user' },
  editContent: { tr: 'Site içeriğini düzenle', en: 'Edit the site’s content' },
});
