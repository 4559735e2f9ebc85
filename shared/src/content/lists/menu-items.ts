import { BY_FLAG, isActive, name, order } from '../common-fields';
import { list } from '../descriptor';

export const menuItems = list({
  name: 'menu-items',
  model: 'menu-item',
  label: { tr: 'Menü öğesi', en: 'Menu item' },
  plural: { tr: 'Menü', en: 'Menu' },
  titleField: 'name',
  visibility: BY_FLAG,
  sortBy: 'order',
  searchIn: ['name', 'href'],
  filters: ['isActive'],
  fields: {
    name: { ...name, max: 60 },
    href: {
      kind: 'link',
      label: { tr: 'URL', en: 'URL' },
      hint: {
        tr: 'Sitedeki bir yol (/services) veya tam bir adres (https://…)',
        en: 'A path of this site (/services) or a full address (https://…)',
      },
      required: true,
    },
    order: {
      ...order,
      hint: { tr: 'Boş bırakılırsa sona eklenir.', en: 'Added at the end if left empty.' },
    },
    isActive,
  },
});
