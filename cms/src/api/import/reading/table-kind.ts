import type { Problem } from '@mihenk/shared/errors';
import type { Reading } from '../../../spreadsheets/read/values';
import type { Value } from '../../../spreadsheets/read/workbook';

export interface Clock {
  timeZone: string;
  today: string;
}

/** A row's values. A field whose cell is empty, or that has no column, is left out. */
export type Entry<Values> = Partial<Values> & { row: number };

/** A problem or a note, at a field's column or else at a column's index. */
export interface Remark extends Problem {
  row: number;
  field?: string;
  column?: number;
}

export interface Field<T> {
  /** Besides the template's, separated by commas. */
  titles: string;
  /** Taken only when no column has a better one. */
  vagueTitles?: string;
  /** Such a title often means something else, so it counts only over cells that can be read. */
  doubtsVagueTitles?: true;
  read: (value: Value, clock: Clock) => Reading<T>;
}

/** How one kind of record is read from a table. */
export interface TableKind<Values> {
  fields: { [Name in keyof Values]: Field<Values[Name]> };
  /** With its column, a file may do without names: it then changes known records. */
  key: keyof Values & string;
  /** What is wrong between cells and between rows. */
  check: (entries: Entry<Values>[], clock: Clock) => Iterable<Remark>;
}
