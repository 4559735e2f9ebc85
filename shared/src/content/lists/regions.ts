import { BY_STATUS, description, image, name, order, status } from '../common-fields';
import { list } from '../descriptor';

const names = {
  kind: 'textList',
  bilingual: true,
  separator: 'comma',
  maxItems: 100,
  max: 100,
} as const;

export const regions = list({
  name: 'regions',
  model: 'region',
  label: { tr: 'Hizmet bölgesi', en: 'Service region' },
  plural: { tr: 'Hizmet bölgeleri', en: 'Service regions' },
  titleField: 'name',
  visibility: BY_STATUS,
  sortBy: 'order',
  searchIn: ['name', 'cities'],
  filters: ['status'],
  fields: {
    name,
    description: { ...description, required: true },
    cities: { ...names, label: { tr: 'Şehirler', en: 'Cities' } },
    services: { ...names, label: { tr: 'Hizmetler', en: 'Services' } },
    contactPhone: { kind: 'phone', label: { tr: 'Telefon', en: 'Phone' } },
    contactEmail: { kind: 'email', label: { tr: 'E-posta', en: 'E-mail' } },
    image,
    order,
    status,
  },
});
