import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('siteState', {
  label: { tr: 'Sitenin durumu', en: 'State of the site' },
  building: { tr: 'Site güncelleniyor', en: 'Site is building' },
  live: { tr: 'Site yayında', en: 'Site is live' },
  maintenance: { tr: 'Site bakımda', en: 'Site is in maintenance' },
  failed: { tr: 'Site güncellenemedi', en: 'Site build failed' },
  unknown: { tr: 'Sitenin durumu alınamadı', en: 'Site state unknown' },
  since: { tr: 'Son güncelleme: {time}', en: 'Since {time}' },
  view: { tr: 'Siteyi aç', en: 'View site' },
  details: { tr: 'Ayrıntılar', en: 'Details' },
  stillLive: {
    tr: 'Son değişiklikler yayına alınamadı. Ziyaretçiler {time} tarihli sürümü görüyor.',
    en: 'The latest changes could not go live. Visitors see the version of {time}.',
  },
  neverLive: { tr: 'Site henüz hiç yayına alınamadı.', en: 'The site has not gone live yet.' },
});
