export const HOME = {
  heroTitle: {
    tr: 'Endüstriyel muayene, test ve laboratuvar hizmetleri',
    en: 'Industrial inspection, testing and laboratory services',
  },
  heroText: {
    tr: 'Ekipmanlarınızın ve malzemelerinizin güvenliğini ölçer, sonucu izlenebilir raporlarla belgeleriz.',
    en: 'We measure the safety of your equipment and materials, and record the result in traceable reports.',
  },
  ourServices: { tr: 'Hizmetlerimiz', en: 'Our services' },
  servicesTitle: {
    tr: 'İmalattan işletmeye, her aşamada muayene',
    en: 'Inspection at every stage, from fabrication to operation',
  },
  allServices: { tr: 'Tüm hizmetler', en: 'All services' },
  learnMore: { tr: 'Detaylı bilgi', en: 'Service details' },
  laboratoryTitle: {
    tr: 'Malzemenin ne olduğunu ölçerek söyleriz',
    en: 'We tell you what a material is by measuring it',
  },
  laboratoryText: {
    tr: 'Her test için yöntemi, standardı, süreyi ve numune gereksinimlerini numunenizi göndermeden önce görün.',
    en: 'See the method, standard, lead time and sample requirements of each test before you send your sample.',
  },
  laboratoryLink: { tr: 'Laboratuvar testleri', en: 'Laboratory tests' },
  portalTitle: {
    tr: 'Raporlarınız, yayımlandığı anda elinizde',
    en: 'Your reports, the moment they are released',
  },
  portalText: {
    tr: 'Firmanıza ait rapor ve sertifikalara tek yerden ulaşın; güncel revizyonu istediğiniz zaman indirin.',
    en: 'Reach your company’s reports and certificates in one place, and download the current revision at any time.',
  },
  portalLink: { tr: 'Portala gidin', en: 'Go to the portal' },
  regions: { tr: 'Hizmet Bölgeleri', en: 'Service regions' },
  regionsTitle: { tr: 'Tesisinize yakın ekipler', en: 'Teams close to your plant' },
  cities: { tr: 'Şehirler', en: 'Cities' },
  noRegions: {
    tr: 'Henüz hizmet bölgesi eklenmemiş.',
    en: 'No service regions have been added yet.',
  },
  referencesTitle: { tr: 'Birlikte çalıştığımız firmalar', en: 'Companies we work with' },
  allReferences: { tr: 'Tüm referanslar', en: 'All references' },
  newsTitle: { tr: 'Sahadan ve laboratuvardan', en: 'From the field and the laboratory' },
  allNews: { tr: 'Tüm haberler', en: 'All news' },
};
