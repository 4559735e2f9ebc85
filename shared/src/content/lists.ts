import type { RecordOf } from './descriptor';
import { items } from './lists/items';
import { labCategories } from './lists/lab-categories';
import { labTests } from './lists/lab-tests';
import { library } from './lists/library';
import { menuItems } from './lists/menu-items';
import { references } from './lists/references';
import { regions } from './lists/regions';
import { specialDays } from './lists/special-days';

/** Every list of public content, by its name in GraphQL. */
export const LISTS = {
  items,
  regions,
  labCategories,
  labTests,
  references,
  specialDays,
  library,
  menuItems,
};

export type ListKey = keyof typeof LISTS;
export const LIST_KEYS = Object.keys(LISTS) as ListKey[];

/** A record as the REST routes give it, with each image or file as its address. */
export type ListRecord<Key extends ListKey> = RecordOf<(typeof LISTS)[Key]>;
