import { defineTexts } from '../../locales/i18n';

export const texts = defineTexts('documents', {
  title: { tr: 'Dökümanlar', en: 'Documents' },
  description: {
    tr: 'Taslakları müşteriler göremez. Yayımlanan bir rapor artık değişmez.',
    en: 'Customers cannot see drafts. Once released, a report never changes.',
  },
  none: { tr: 'Henüz döküman yok', en: 'No documents yet' },
  noneText: {
    tr: 'Bir firma için rapor yükleyin, hazır olduğunda yayımlayın.',
    en: 'Upload a report for an organization, and release it when it is ready.',
  },
  date: { tr: 'Tarih', en: 'Date' },
  personal: { tr: 'Kişiye özel', en: 'For one person' },
  'status.draft': { tr: 'Taslak', en: 'Draft' },
  'status.final': { tr: 'Final', en: 'Final' },
  'status.suspended': { tr: 'Askıda', en: 'Suspended' },
  'status.archived': { tr: 'Arşivlenmiş', en: 'Archived' },

  upload: { tr: 'Döküman Yükle', en: 'Upload a document' },
  uploadAction: { tr: 'Yükle', en: 'Upload' },
  draftAction: { tr: 'Taslağı Kaydet', en: 'Save the draft' },
  uploaded: {
    tr: 'Döküman taslak olarak kaydedildi.',
    en: 'The document has been saved as a draft.',
  },
  fileLater: {
    tr: 'Dosya henüz hazır değilse taslağa sonra da ekleyebilirsiniz.',
    en: 'If the file is not ready, you can add it to the draft later.',
  },
  name: { tr: 'Döküman Adı', en: 'Document name' },
  nameHint: { tr: 'Boş kalırsa dosyanın adı', en: 'The file’s name, if left blank' },
  reportNumber: { tr: 'Rapor Numarası', en: 'Report number' },
  notes: { tr: 'Açıklama', en: 'Description' },
  typeFromFile: { tr: 'Dosyaya göre', en: 'By the file' },
  noMethod: { tr: 'Belirtilmedi', en: 'Not stated' },
  addFile: { tr: 'Dosya ekle', en: 'Add the file' },
  replaceFile: { tr: 'Dosyayı değiştir', en: 'Replace the file' },
  fileSaved: { tr: 'Dosya yüklendi.', en: 'The file has been uploaded.' },

  release: { tr: 'Yayımla', en: 'Release' },
  releaseTitle: { tr: 'Dökümanı Yayımla', en: 'Release the document' },
  releaseText: {
    tr: '“{name}”, {organization} portalında görünecek ve müşteriye e-postayla bildirilecek. Yayımlandıktan sonra değiştirilemez ve silinemez.',
    en: '“{name}” will appear in the portal of {organization}, and the customer will be told by e-mail. After that it cannot be changed or deleted.',
  },
  released: { tr: 'Döküman yayımlandı.', en: 'The document has been released.' },
  deleteTitle: { tr: 'Taslağı sil', en: 'Delete the draft' },
  deleteText: {
    tr: 'Bu dökümanı silmek istediğinizden emin misiniz? “{name}” kalıcı olarak silinir.',
    en: 'Are you sure you want to delete this document? “{name}” will be gone for good.',
  },
  deleted: { tr: 'Taslak silindi.', en: 'The draft has been deleted.' },
});
