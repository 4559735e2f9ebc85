export const LIBRARY = {
  search: { tr: 'Döküman ara', en: 'Search documents' },
  category: { tr: 'Kategori', en: 'Category' },
  allCategories: { tr: 'Tüm Kategoriler', en: 'All categories' },
  count: { tr: '{count} döküman', en: 'Documents: {count}' },
  none: { tr: 'Döküman bulunamadı.', en: 'No documents found.' },
  preview: { tr: 'Önizle', en: 'Preview' },
  download: { tr: 'İndir', en: 'Download' },
  openInTab: { tr: 'Yeni sekmede aç', en: 'Open in a new tab' },
  noPreview: {
    tr: 'Bu dosya burada gösterilemiyor. İndirerek açabilirsiniz.',
    en: 'This file cannot be shown here. Download it to open it.',
  },
};
