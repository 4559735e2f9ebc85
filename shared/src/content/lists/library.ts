import { BY_FLAG, description, image, isActive, name, order } from '../common-fields';
import { list } from '../descriptor';

export const library = list({
  name: 'library',
  model: 'library-document',
  label: { tr: 'Kütüphane dökümanı', en: 'Library document' },
  plural: { tr: 'Döküman kütüphanesi', en: 'Document library' },
  titleField: 'name',
  visibility: BY_FLAG,
  sortBy: 'order',
  searchIn: ['name', 'description'],
  filters: ['isActive', 'type', 'category'],
  fields: {
    name,
    type: {
      kind: 'choice',
      label: { tr: 'Tür', en: 'Type' },
      choices: {
        pdf: { tr: 'PDF', en: 'PDF' },
        certificate: { tr: 'Sertifika', en: 'Certificate' },
        report: { tr: 'Rapor', en: 'Report' },
        image: { tr: 'Görsel', en: 'Image' },
      },
      default: 'pdf',
    },
    url: {
      kind: 'file',
      label: { tr: 'Dosya', en: 'File' },
      required: true,
      bilingual: true,
      maxMb: 10,
    },
    thumbnail: { ...image, label: { tr: 'Küçük görsel', en: 'Thumbnail' } },
    description,
    category: {
      kind: 'line',
      label: { tr: 'Kategori', en: 'Category' },
      bilingual: true,
      max: 200,
    },
    uploadDate: {
      kind: 'day',
      label: { tr: 'Yükleme tarihi', en: 'Upload date' },
      hint: { tr: 'Boş bırakılırsa bugün.', en: 'Today, if left empty.' },
    },
    size: {
      kind: 'integer',
      label: { tr: 'Boyut (bayt)', en: 'Size (bytes)' },
      readOnly: true,
      sizeOf: 'url',
      min: 0,
      max: 2_147_483_647,
    },
    order,
    isActive,
  },
});
