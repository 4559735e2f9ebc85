import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('privacy', {
  title: { tr: 'Kişisel Veriler', en: 'Personal data' },
  description: {
    tr: 'KVKK başvurularını yanıtlayın, taleplerin ve sohbetlerin ne kadar saklanacağını belirleyin.',
    en: 'Answer requests under KVKK, and set how long requests and chats are kept.',
  },

  lookUp: { tr: 'Bir kişinin verileri', en: 'One person’s data' },
  lookUpText: {
    tr: 'Dışa aktarmadan veya silmeden önce başvuranın bu adresin sahibi olduğundan emin olun.',
    en: 'Before you export or erase, make sure that the applicant owns the address.',
  },
  find: { tr: 'Kayıtları bul', en: 'Find records' },
  nothing: { tr: '{email} adresiyle ilgili kayıt yok.', en: 'Nothing is held on {email}.' },
  held: { tr: '{email} için tutulanlar', en: 'Held on {email}' },
  isStaff: {
    tr: 'Bu adres bir personel hesabına ait. Verileri dışa aktarabilirsiniz; silmek için önce hesabı Kullanıcılar ekranından silin.',
    en: 'This address belongs to a staff account. You can export its data; to erase it, first delete the account on the Users screen.',
  },
  goes: { tr: 'Silinecekler', en: 'What erasure removes' },
  'goes.accounts': { tr: 'Hesap', en: 'Account' },
  'goes.sessions': { tr: 'Oturumlar', en: 'Sessions' },
  'goes.requests': { tr: 'Talepler', en: 'Requests' },
  'goes.writings': { tr: 'Bu taleplerdeki notlar ve yanıtlar', en: 'Notes and replies on them' },
  'goes.chats': { tr: 'Sohbetler', en: 'Chats' },
  'goes.mails': {
    tr: 'Bu kişiye veya hakkında yazılan e-postalar',
    en: 'Mail to or about this person',
  },
  'goes.contacts': { tr: 'Firmalardaki irtibat kayıtları', en: 'Contact records of organizations' },
  'goes.copies': {
    tr: 'İşlere ve projelere aktarılmış açıklamalar ve adlar',
    en: 'Descriptions and names copied into jobs and projects',
  },
  'goes.organizationNames': {
    tr: 'Kişinin adını taşıyan firmanın adı; “Silindi / Erased” olur',
    en: 'The name of an organization named after the person; it becomes “Silindi / Erased”',
  },
  'goes.mentions': {
    tr: 'Adresin başka kayıtlarda geçtiği yerler',
    en: 'The address within other records',
  },
  stays: { tr: 'Kalacaklar', en: 'What stays' },
  'stays.reports': {
    tr: 'Yayımlanmış raporlar ve diğer dökümanlar; firmalar, projeler ve işler',
    en: 'Released reports and other documents; organizations, projects and jobs',
  },
  'stays.documents': {
    tr: 'Kişiye özel dökümanlar; bunları artık yalnızca personel görür',
    en: 'Documents for this person alone, which then only staff see',
  },
  'stays.answers': {
    tr: 'Bulgulara verdiği yanıtlar ve fotoğrafları; adı gösterilmez',
    en: 'Their answers to findings, with the photos and without their name',
  },
  'stays.auditEvents': {
    tr: 'Denetim kaydındaki olaylar; ad veya adres içermezler',
    en: 'Events in the audit log, which hold no name or address',
  },
  'stays.outside': {
    tr: 'Yedekler, sitenin içeriği ve posta kutularına ulaşmış e-postalar',
    en: 'Backups, the site’s content, and mail that has reached a mailbox',
  },
  export: { tr: 'Verileri dışa aktar', en: 'Export the data' },
  erase: { tr: 'Verileri sil', en: 'Erase the data' },
  eraseWarning: {
    tr: '{email} adresinin verileri kalıcı olarak silinecek. Bu işlem geri alınamaz.',
    en: 'The data of {email} will be erased for good. This cannot be undone.',
  },
  eraseForGood: { tr: 'Kalıcı olarak sil', en: 'Erase for good' },
  erased: { tr: 'Veriler silindi.', en: 'The data has been erased.' },

  retention: { tr: 'Saklama süreleri', en: 'Retention' },
  retentionText: {
    tr: 'Süre, son hareketten başlayarak sayılır. Süresi dolanlar, haklarındaki e-postalarla birlikte saatte bir silinir; projeler, işler ve raporlar kalır.',
    en: 'Counted from the last activity. What is past it is removed every hour, with the mail about it; projects, jobs and reports stay.',
  },
  requestDays: { tr: 'Talepler (gün)', en: 'Requests (days)' },
  chatDays: { tr: 'Sohbetler (gün)', en: 'Chats (days)' },
  forGood: { tr: 'Süresiz saklanır', en: 'Kept for good' },
  removesNothing: {
    tr: 'Bu sürelerle şu anda hiçbir kayıt silinmez.',
    en: 'With these periods, nothing would be removed now.',
  },
  removes: {
    tr: 'Kaydedildiğinde hemen silinecekler: {requests} talep ({open} tanesi açık) ve {chats} sohbet.',
    en: 'Removed as soon as you save: requests {requests} (of which open: {open}), chats {chats}.',
  },
  saveAndRemove: { tr: 'Kaydet ve sil', en: 'Save and remove' },
});
