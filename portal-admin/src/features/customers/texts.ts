import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('customers', {
  title: { tr: 'Müşteriler', en: 'Customers' },
  description: {
    tr: 'Kayıt başvurularını onaylayın, portala kimlerin girebileceğini yönetin.',
    en: 'Approve registrations and manage who can enter the portal.',
  },
  total: { tr: 'Toplam müşteri', en: 'All customers' },
  pending: { tr: 'Onay Bekleyenler', en: 'Pending' },
  approved: { tr: 'Onaylananlar', en: 'Approved' },
  countPending: { tr: 'Onay bekleyen', en: 'Awaiting approval' },
  countApproved: { tr: 'Onaylı müşteri', en: 'Approved customers' },
  countActive: { tr: 'Aktif müşteri', en: 'Active customers' },
  searchHint: { tr: 'Ad, e-posta veya firma ara', en: 'Search by name, e-mail or company' },
  nonePending: { tr: 'Onay bekleyen müşteri yok', en: 'No customers are waiting' },
  nonePendingText: {
    tr: 'Yeni kayıt başvuruları burada görünür.',
    en: 'New registrations appear here.',
  },
  noneApproved: { tr: 'Henüz onaylı müşteri yok', en: 'No approved customers yet' },
  noneApprovedText: {
    tr: 'Bir başvuruyu onaylayın veya bir müşteri davet edin.',
    en: 'Approve a registration, or invite a customer.',
  },
  statedCompany: { tr: 'Belirttiği firma', en: 'Stated company' },
  registeredAt: { tr: 'Başvuru', en: 'Registered' },
  address: { tr: 'E-posta adresi', en: 'E-mail address' },
  confirmed: { tr: 'Doğrulandı', en: 'Confirmed' },
  unconfirmed: { tr: 'Doğrulanmadı', en: 'Not confirmed' },
  unconfirmedText: {
    tr: 'Başvuran, bu adresin kendisine ait olduğunu henüz doğrulamadı. Bir firmanın raporlarını açmadan önce kimliğinden emin olun.',
    en: 'The applicant has not yet confirmed that this address is theirs. Be sure who they are before you open a company’s reports to them.',
  },

  approve: { tr: 'Onayla', en: 'Approve' },
  approveTitle: { tr: 'Müşteriyi Onayla', en: 'Approve the customer' },
  approvedDone: { tr: '{name} onaylandı.', en: '{name} has been approved.' },
  whichOrganization: {
    tr: 'Hangi firmanın raporlarını görecek?',
    en: 'Whose reports will they see?',
  },
  'reason.name': { tr: 'Firma adı benziyor', en: 'Similar company name' },
  'reason.emailDomain': { tr: 'E-posta alan adı aynı', en: 'Same e-mail domain' },
  existingOrganization: { tr: 'Mevcut bir firma seç', en: 'Choose an existing organization' },
  newOrganization: { tr: 'Yeni firma oluştur', en: 'Create a new organization' },
  newOrganizationName: { tr: 'Yeni firmanın adı', en: 'Name of the new organization' },
  leadText: {
    tr: 'Çalışma arkadaşlarını portala davet edebilir ve çıkarabilir.',
    en: 'Can invite colleagues to the portal and remove them.',
  },
  reject: { tr: 'Reddet', en: 'Reject' },
  rejectTitle: { tr: 'Başvuruyu reddet', en: 'Reject the registration' },
  rejectText: {
    tr: 'Bu başvuruyu reddetmek istediğinizden emin misiniz? {name} ({email}) kaydı silinir.',
    en: 'Are you sure you want to reject this registration? The record of {name} ({email}) will be removed.',
  },
  rejected: { tr: 'Başvuru reddedildi.', en: 'The registration has been rejected.' },

  invite: { tr: 'Müşteri Davet Et', en: 'Invite a customer' },
  inviteAction: { tr: 'Davet Et', en: 'Invite' },
  mailLanguage: { tr: 'E-postaların dili', en: 'Language of e-mails' },
  editTitle: { tr: 'Müşteriyi Düzenle', en: 'Edit the customer' },
  moveWarning: {
    tr: 'Müşteri, {organization} raporlarını artık göremeyecek; seçtiğiniz firmanın raporlarını görecek.',
    en: 'The customer will stop seeing the reports of {organization}, and will see those of the organization you chose.',
  },
  updated: { tr: 'Müşteri başarıyla güncellendi!', en: 'The customer has been updated!' },
});
