import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('dashboard', {
  title: { tr: 'Genel Bakış', en: 'Dashboard' },
  welcome: { tr: 'Hoş geldiniz, {name}', en: 'Welcome, {name}' },
  organizations: { tr: 'Firma', en: 'Organizations' },
  activeCustomers: { tr: 'Aktif müşteri', en: 'Active customers' },
  documents: { tr: 'Döküman', en: 'Documents' },
  released: { tr: 'Yayımlanmış döküman', en: 'Released documents' },
  publishedServices: { tr: 'Yayındaki hizmet', en: 'Published services' },
  publishedNews: { tr: 'Yayındaki haber', en: 'Published news' },
  draftContent: { tr: 'Taslak içerik', en: 'Draft content' },
  untranslated: { tr: 'İngilizcesi eksik içerik', en: 'Content lacking English' },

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

  samples: { tr: 'Sitedeki örnek içerik', en: 'Sample content on the site' },
  samplesText_one: {
    tr: 'Ziyaretçiler hâlâ kurulumla gelen {count} örnek kaydı görüyor. Bunları kendi içeriğinizle değiştirin veya silin.',
    en: 'Visitors still see {count} invented record from the first start. Replace it with your own, or delete it.',
  },
  samplesText_other: {
    tr: 'Ziyaretçiler hâlâ kurulumla gelen {count} örnek kaydı görüyor. Bunları kendi içeriğinizle değiştirin veya silin.',
    en: 'Visitors still see {count} invented records from the first start. Replace them with your own, or delete them.',
  },

  whichSamples: { tr: 'Hangileri?', en: 'Which ones?' },
  latest: { tr: 'Son eklenen dökümanlar', en: 'Latest documents' },
  noDocuments: { tr: 'Henüz döküman yüklenmedi.', en: 'No documents have been uploaded yet.' },
  draft: { tr: 'Taslak', en: 'Draft' },

  quickActions: { tr: 'Hızlı İşlemler', en: 'Quick actions' },
  upload: { tr: 'Yeni döküman', en: 'New document' },
  newCustomer: { tr: 'Yeni müşteri', en: 'New customer' },
  newUser: { tr: 'Yeni yönetici kullanıcı', en: 'New admin user' },
  newContent: { tr: 'Yeni içerik', en: 'New content' },
});
