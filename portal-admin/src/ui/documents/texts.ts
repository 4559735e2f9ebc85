import { defineTexts } from '../../locales/i18n';

// prettier-ignore
export const texts = defineTexts('documentParts', {
  document: { tr: 'Döküman', en: 'Document' },
  reportNumber: { tr: 'Rapor No', en: 'Report no.' },
  revision: { tr: 'Rev. {revision}', en: 'Rev. {revision}' },
  searchHint: { tr: 'Ad veya rapor numarası ara', en: 'Search by name or report number' },
  downloadNamed: { tr: 'İndir: {name}', en: 'Download: {name}' },
  openNamed: { tr: 'Yeni sekmede aç: {name}', en: 'Open in a new tab: {name}' },
  open: { tr: 'Yeni sekmede aç', en: 'Open in a new tab' },
  file: { tr: 'Dosya', en: 'File' },
  description: { tr: 'Açıklama', en: 'Description' },
  releasedAt: { tr: 'Yayım tarihi', en: 'Released' },

  zipLeavesOut: { tr: 'Dosyası olmayan dökümanlar ZIP’e alınmadı: {count}', en: 'Left out of the ZIP for having no file: {count}' },
  zipAll: { tr: 'Tümünü indir (ZIP)', en: 'Download all (ZIP)' },
  zipSelected: { tr: 'Seçilenleri indir (ZIP)', en: 'Download selected (ZIP)' },

  previewOf: { tr: 'Önizleme: {name}', en: 'Preview: {name}' },
  noPreview: { tr: 'Bu dosya burada gösterilemiyor', en: 'This file cannot be shown here' },
  opensInTab: { tr: 'Bu cihazda PDF yeni sekmede açılır', en: 'On this device, a PDF opens in a new tab' },
  downloadInstead: { tr: 'İndirip cihazınızda açabilirsiniz.', en: 'You can download it and open it on your device.' },

  revisions: { tr: 'Revizyonlar', en: 'Revisions' },
  reason: { tr: 'Gerekçe: {reason}', en: 'Reason: {reason}' },
  withdrawalReason: { tr: 'Geri çekme nedeni: {reason}', en: 'Withdrawn because: {reason}' },
  'state.draft': { tr: 'Taslak', en: 'Draft' },
  'state.valid': { tr: 'Geçerli', en: 'Valid' },
  'state.superseded': { tr: 'Yenisiyle değiştirildi', en: 'Superseded' },
  'state.withdrawn': { tr: 'Geri çekildi', en: 'Withdrawn' },
  verify: { tr: 'Doğrulama sayfası', en: 'Verification page' },

  type: { tr: 'Tür', en: 'Type' },
  allTypes: { tr: 'Tüm türler', en: 'All types' },
  method: { tr: 'Yöntem', en: 'Method' },
  allMethods: { tr: 'Tüm yöntemler', en: 'All methods' },
  'method.UT': { tr: 'Ultrasonik', en: 'Ultrasonic' },
  'method.RT': { tr: 'Radyografik', en: 'Radiographic' },
  'method.PT': { tr: 'Sıvı penetrant', en: 'Liquid penetrant' },
  'method.MT': { tr: 'Manyetik parçacık', en: 'Magnetic particle' },
  'method.VT': { tr: 'Gözle muayene', en: 'Visual' },
  'method.ET': { tr: 'Girdap akımları', en: 'Eddy current' },
  'method.LT': { tr: 'Sızdırmazlık', en: 'Leak' },
});
