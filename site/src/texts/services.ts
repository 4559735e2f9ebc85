export const SERVICES = {
  title: { tr: 'Hizmetlerimiz', en: 'Our services' },
  lead: {
    tr: 'Sahada ve laboratuvarda, ilgili standarda göre yürütülen muayene ve testler. Her hizmetin kapsamını, yöntemini ve dayandığı standartları inceleyin.',
    en: 'Inspections and tests carried out to the governing standard, on site and in the laboratory. See the scope, method and standards of each service.',
  },
  none: { tr: 'Henüz hizmet eklenmemiş.', en: 'No services have been added yet.' },
  details: { tr: 'Detaylar', en: 'Details' },
  servicePage: { tr: 'Hizmet sayfası', en: 'Service page' },
  features: { tr: 'Özellikler', en: 'Features' },
  technicalDetails: { tr: 'Teknik Detaylar', en: 'Technical details' },
  standards: { tr: 'Standartlar', en: 'Standards' },
  defaultFeatures: {
    tr: 'İşe özel muayene planı ve yazılı sonuç raporu',
    en: 'An inspection plan made for the job, and a written report of results',
  },
  defaultTechnicalDetails: {
    tr: 'Yöntem ve kapsam, teklif aşamasında sizinle birlikte belirlenir',
    en: 'Method and scope are agreed with you at the quotation stage',
  },
  defaultStandards: {
    tr: 'İlgili ulusal ve uluslararası standartlar',
    en: 'Applicable national and international standards',
  },
  otherServices: { tr: 'Diğer hizmetler', en: 'Other services' },
  advantages: { tr: 'Avantajlarımız', en: 'Our advantages' },
  advantagesTitle: { tr: 'Sonuca neden güvenebilirsiniz?', en: 'Why you can rely on the result' },
  impartialTitle: { tr: 'Tarafsız değerlendirme', en: 'Impartial assessment' },
  impartialText: {
    tr: 'Bulguları yalnızca standardın kabul kriterlerine göre değerlendiririz.',
    en: 'We judge findings against the acceptance criteria of the standard, and nothing else.',
  },
  peopleTitle: { tr: 'Yetkin personel', en: 'Qualified personnel' },
  peopleText: {
    tr: 'Her muayeneyi, o yöntemde eğitimli ve deneyimli personel yürütür.',
    en: 'Each inspection is led by people trained and experienced in that method.',
  },
  measureTitle: { tr: 'İzlenebilir ölçüm', en: 'Traceable measurement' },
  measureText: {
    tr: 'Kullanılan cihaz, yöntem ve koşullar sonuçla birlikte kayda geçer.',
    en: 'The instrument, method and conditions are recorded together with the result.',
  },
  reportTitle: { tr: 'Açık raporlama', en: 'Clear reporting' },
  reportText: {
    tr: 'Raporlar, revizyonlarıyla birlikte müşteri portalında hazır bekler.',
    en: 'Reports wait in the customer portal, together with their revisions.',
  },
};
