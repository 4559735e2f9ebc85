import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('dashboard', {
  title: { tr: 'Genel Bakış', en: 'Dashboard' },
  welcome: { tr: 'Hoş geldiniz, {name}', en: 'Welcome, {name}' },
  organizations: { tr: 'Firma', en: 'Organizations' },
  projects: { tr: 'Proje', en: 'Projects' },
  activeProjects: { tr: 'Aktif proje', en: 'Active projects' },
  documents: { tr: 'Döküman', en: 'Documents' },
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
  findings_one: {
    tr: '{count} bulgunun yanıtı incelenmeyi bekliyor',
    en: '{count} answered finding awaits review',
  },
  findings_other: {
    tr: '{count} bulgunun yanıtı incelenmeyi bekliyor',
    en: '{count} answered findings await review',
  },
  drafts_one: {
    tr: '{count} taslak döküman yayımlanmadı',
    en: '{count} draft document is not released',
  },
  drafts_other: {
    tr: '{count} taslak döküman yayımlanmadı',
    en: '{count} draft documents are not released',
  },
  requests_one: { tr: '{count} yeni talep var', en: '{count} new request' },
  requests_other: { tr: '{count} yeni talep var', en: '{count} new requests' },
  chats_one: { tr: '{count} sohbet yanıt bekliyor', en: '{count} chat awaits an answer' },
  chats_other: { tr: '{count} sohbet yanıt bekliyor', en: '{count} chats await an answer' },
  jobs_one: { tr: 'Size atanan {count} işin günü geldi', en: '{count} job of yours is due' },
  jobs_other: { tr: 'Size atanan {count} işin günü geldi', en: '{count} jobs of yours are due' },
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

  releases: { tr: 'Aylara göre yayımlanan raporlar', en: 'Reports released per month' },
  releasesTotal: { tr: 'Son 12 ayda toplam {total}', en: '{total} in the last 12 months' },

  system: { tr: 'Sistem Durumu', en: 'System status' },
  checkAgain: { tr: 'Yeniden denetle', en: 'Check again' },
  checkedAt: { tr: 'Son denetim: {time}', en: 'Checked {time}' },
  'probe.database': { tr: 'Veritabanı', en: 'Database' },
  'probe.storage': { tr: 'Depolama', en: 'Storage' },
  'probe.signIn': { tr: 'Kimlik doğrulama', en: 'Sign-in' },
  'probe.mail': { tr: 'E-posta', en: 'Mail' },
  'probe.site': { tr: 'Web sitesi', en: 'Website' },
  'probe.redeploy': { tr: 'Yayın bildirimi', en: 'Redeploy notice' },
  'state.ok': { tr: 'Aktif', en: 'Working' },
  'state.off': { tr: 'Ayarlanmadı', en: 'Not set up' },
  'state.busy': { tr: 'Güncelleniyor', en: 'Building' },
  'state.low': { tr: 'Yer azalıyor', en: 'Low on space' },
  'state.failed': { tr: 'Çalışmıyor', en: 'Failing' },

  quickActions: { tr: 'Hızlı İşlemler', en: 'Quick actions' },
  upload: { tr: 'Yeni döküman', en: 'New document' },
  newProject: { tr: 'Yeni proje', en: 'New project' },
  newJob: { tr: 'Yeni iş', en: 'New job' },
  newCustomer: { tr: 'Yeni müşteri', en: 'New customer' },
  newUser: { tr: 'Yeni yönetici kullanıcı', en: 'New admin user' },
  newContent: { tr: 'Yeni içerik', en: 'New content' },
});
