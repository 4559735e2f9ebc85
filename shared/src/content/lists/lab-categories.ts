import { BY_FLAG, isActive, name, order } from '../common-fields';
import { list } from '../descriptor';

/** What a laboratory test's category is chosen from. Renaming one renames it in its tests. */
export const labCategories = list({
  name: 'lab-categories',
  model: 'lab-category',
  label: { tr: 'Laboratuvar kategorisi', en: 'Laboratory category' },
  plural: { tr: 'Laboratuvar Kategorileri', en: 'Laboratory categories' },
  titleField: 'name',
  visibility: BY_FLAG,
  sortBy: 'order',
  searchIn: ['name'],
  filters: ['isActive'],
  fields: { name, order, isActive },
});
