import { sortKey } from '../text/sort-key';
import type { ListDescriptor, Stamps } from './descriptor';

// A record is never changed once it is made, and the site sorts the same ones at every publish.
const keys = new WeakMap<object, string>();

/** Sorts by the list's own field, then by title in Turkish alphabetical order. */
export function orderKey({ sortBy, titleField }: ListDescriptor, record: Stamps): string {
  let key = keys.get(record);
  if (key === undefined) {
    const valueOf = (name: string): string => String(Reflect.get(record, name));
    key = `${valueOf(sortBy).padStart(12, '0')} ${sortKey(valueOf(titleField))} ${record.id}`;
    keys.set(record, key);
  }
  return key;
}

export function inListOrder<R extends Stamps>(descriptor: ListDescriptor, records: R[]): R[] {
  return records
    .map((record) => ({ record, key: orderKey(descriptor, record) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ record }) => record);
}
