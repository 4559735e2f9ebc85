import type { Descriptor } from '@mihenk/shared/content/descriptor';
import type { Language } from '@mihenk/shared/language';
import type { Data } from '../store/rows';

/** One language of one record, on its way into the database. Rules may change its `data`. */
export interface Write {
  descriptor: Descriptor;
  /** None while the record is being created. */
  documentId: string | undefined;
  language: Language;
  data: Data;
  /** What the record holds in this language so far. */
  stored: Data;
}

export function valueAfter({ data, stored }: Write, name: string): unknown {
  return (data[name] === undefined ? stored[name] : data[name]) ?? null;
}

export function changes(write: Write, name: string): boolean {
  return valueAfter(write, name) !== (write.stored[name] ?? null);
}

/** Values that stay as they are go unchecked, so an old one never blocks an unrelated edit. */
export function needsCheck(write: Write, name: string): boolean {
  return write.documentId === undefined || changes(write, name);
}
