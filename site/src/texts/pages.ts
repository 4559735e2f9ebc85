export const PAGE_TEXTS = {
  support: { tr: 'Destek', en: 'Support' },
  documentsTitle: { tr: 'Döküman Kütüphanesi', en: 'Document library' },
  documentsLead: {
    tr: 'Sertifikalar, teknik dökümanlar ve yasal metinler. Önizleyin veya indirin.',
    en: 'Certificates, technical documents and legal texts. Preview them or download them.',
  },
  ownReportsTitle: {
    tr: 'Kendi raporlarınızı mı arıyorsunuz?',
    en: 'Looking for your own reports?',
  },
  ownReportsText: {
    tr: 'Firmanıza ait muayene raporları ve sertifikalar müşteri portalındadır.',
    en: 'Your company’s inspection reports and certificates are in the customer portal.',
  },
  referencesLead: {
    tr: 'Ekipmanlarını ve malzemelerini bize emanet eden firmalardan bazıları.',
    en: 'Some of the companies that trust us with their equipment and materials.',
  },
  noReferences: { tr: 'Henüz referans eklenmemiş.', en: 'No references have been added yet.' },
  website: { tr: 'Web sitesi', en: 'Website' },
  newsLead: {
    tr: 'Duyurular, teknik notlar ve standartlardaki gelişmeler.',
    en: 'Announcements, technical notes and developments in standards.',
  },
  noNews: { tr: 'Henüz haber eklenmemiş.', en: 'No news has been added yet.' },
  newsArchive: { tr: 'Haber arşivi', en: 'News archive' },
  newerNews: { tr: 'Daha yeni', en: 'Newer' },
  olderNews: { tr: 'Daha eski', en: 'Older' },
  feed: { tr: 'RSS akışı', en: 'RSS feed' },
  otherNews: { tr: 'Diğer haberler', en: 'More news' },
};
