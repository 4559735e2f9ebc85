import { BY_STATUS, description, name, order, status } from '../common-fields';
import { list } from '../descriptor';

export const references = list({
  name: 'references',
  model: 'reference',
  label: { tr: 'Referans', en: 'Reference' },
  plural: { tr: 'Referanslar', en: 'References' },
  titleField: 'name',
  visibility: BY_STATUS,
  sortBy: 'order',
  searchIn: ['name', 'sector'],
  filters: ['status'],
  fields: {
    name,
    sector: { kind: 'line', label: { tr: 'Sektör', en: 'Sector' }, bilingual: true, max: 200 },
    logo: { kind: 'image', label: { tr: 'Logo', en: 'Logo' }, required: true, maxMb: 5 },
    website: { kind: 'url', label: { tr: 'Web sitesi', en: 'Website' } },
    description,
    order,
    status,
  },
});
