export const CONTACT = {
  lead: {
    tr: 'Sorunuzu yazın veya bizi arayın; konuyu bilen bir uzman size dönüş yapsın.',
    en: 'Write to us or call us, and a specialist who knows the subject will get back to you.',
  },
  details: { tr: 'İletişim Bilgileri', en: 'Contact details' },
  formTitle: { tr: 'Bize Yazın', en: 'Write to us' },
  noScript: {
    tr: 'Bu form JavaScript gerektirir. Bize telefonla veya e-postayla ulaşabilirsiniz.',
    en: 'This form needs JavaScript. You can reach us by phone or e-mail.',
  },
  directions: { tr: 'Yol Tarifi', en: 'Directions' },
  planRoute: { tr: 'Haritada yol tarifi alın', en: 'Get directions on a map' },
  map: { tr: 'Konum haritası', en: 'Location map' },
  showMap: { tr: 'Haritayı göster', en: 'Show the map' },
  mapNote: {
    tr: 'Harita OpenStreetMap’ten yüklenir.',
    en: 'The map is loaded from OpenStreetMap.',
  },
  onSiteTitle: { tr: 'Yerinde Hizmet', en: 'On-site service' },
  onSiteText: {
    tr: 'Muayeneleri tesisinizde, üretim ve duruş planınıza göre yaparız. Ziyaretten önce saha giriş koşullarını ve ekipmanın hazırlığını sizinle birlikte planlarız.',
    en: 'We inspect at your plant, around your production and shutdown schedule. Before the visit we plan site access and the preparation of the equipment with you.',
  },
};
