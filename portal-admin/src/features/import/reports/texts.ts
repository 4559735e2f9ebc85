import { defineTexts } from '../../../locales/i18n';

export const texts = defineTexts('import-reports', {
  folder: { tr: 'Rapor klasörü', en: 'Folder of reports' },
  how: {
    tr: 'Dosyalar, adlarındaki seri veya rapor numarasıyla ekipmanlara eşlenir. Örnek: “HT-2019-44 05.03.2026.pdf”. Siz onaylayana kadar hiçbiri yüklenmez.',
    en: 'Files are matched to equipment by the serial or report number in their names, as in “HT-2019-44 05.03.2026.pdf”. None is uploaded until you confirm.',
  },
  chooseFolder: { tr: 'Klasör Seç', en: 'Choose a folder' },
  ignored_one: {
    tr: 'PDF olmayan {count} dosya atlandı.',
    en: '{count} file that is not a PDF was left out.',
  },
  ignored_other: {
    tr: 'PDF olmayan {count} dosya atlandı.',
    en: '{count} files that are not PDFs were left out.',
  },
  matches: { tr: 'Eşleşmeler', en: 'Matches' },
  matchesText: {
    tr: 'Her raporun ekipmanını, sonucunu ve kontrol tarihini denetleyin.',
    en: 'Check the equipment, result and inspection date of each report.',
  },
  ready: { tr: 'Hazır', en: 'Ready' },
  incomplete: { tr: 'Bilgisi eksik', en: 'Incomplete' },
  left: { tr: 'Yüklenmeyecek', en: 'Left out' },
  uploaded: { tr: 'Yüklendi', en: 'Uploaded' },
  failed: { tr: 'Yüklenemedi', en: 'Failed' },
  equipment: { tr: 'Ekipman', en: 'Equipment' },
  reportNumber: { tr: 'Rapor No', en: 'Report no.' },
  result: { tr: 'Sonuç', en: 'Result' },
  date: { tr: 'Kontrol tarihi', en: 'Inspection date' },
  choose: { tr: 'Seçin', en: 'Choose' },
  search: { tr: 'Ad veya seri no', en: 'Name or serial number' },
  resultForRest: { tr: 'Sonucu boş olanlar için', en: 'For those without a result' },
  datesFromRegister: {
    tr: 'Boş tarihleri son kontrolden al',
    en: 'Fill empty dates from the last inspection',
  },
  unmatched: {
    tr: 'Adında bilinen bir numara yok. Ekipmanı siz seçin.',
    en: 'Its name holds no known number. Choose the equipment yourself.',
  },
  ambiguous: {
    tr: 'Adı birden çok ekipmana uyuyor. Hangilerini kapsadığını seçin:',
    en: 'Its name fits several items. Choose those that it covers:',
  },
  'file.same': {
    tr: 'Bu dosya zaten kayıtlı ve yeniden yüklenmez:',
    en: 'This file is already on record, and is not uploaded again:',
  },
  'file.waiting': {
    tr: 'Dosyasını bekleyen şu taslağa eklenecek:',
    en: 'It goes to this draft, which is waiting for its file:',
  },
  'file.other': {
    tr: 'Bu rapor numarası başka bir dosyayla kayıtlı. Yüklerseniz ayrı bir belge olur:',
    en: 'This report number is on record with another file. If uploaded, this becomes a separate document:',
  },
  openReport: { tr: 'Raporu aç', en: 'Open the report' },
  release: { tr: 'Yükledikten sonra yayımla', en: 'Release after uploading' },
  releaseText: {
    tr: 'Yayımlanan raporlar müşteriye görünür ve kontrol tarihlerini günceller. Yayımlanmayanlar taslak olarak kalır.',
    en: 'Released reports are shown to the customer and update the due dates. The others stay as drafts.',
  },
  upload_one: { tr: '{count} raporu onayla ve yükle', en: 'Confirm and upload {count} report' },
  upload_other: { tr: '{count} raporu onayla ve yükle', en: 'Confirm and upload {count} reports' },
  uploadNone: { tr: 'Onayla ve yükle', en: 'Confirm and upload' },
  someFailed_one: {
    tr: '{count} rapor yüklenemedi; diğerleri kaydedildi. Yeniden denemek hiçbirini çoğaltmaz.',
    en: '{count} report failed; the others are saved. Trying again doubles nothing.',
  },
  someFailed_other: {
    tr: '{count} rapor yüklenemedi; diğerleri kaydedildi. Yeniden denemek hiçbirini çoğaltmaz.',
    en: '{count} reports failed; the others are saved. Trying again doubles nothing.',
  },
  saved_one: { tr: '{count} rapor kaydedildi.', en: '{count} report is saved.' },
  saved_other: { tr: '{count} rapor kaydedildi.', en: '{count} reports are saved.' },
});
