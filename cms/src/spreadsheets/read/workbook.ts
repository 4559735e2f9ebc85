import { IMPORT_LIMITS } from '@mihenk/shared/contracts/import-limits';
import { Refusal } from '@mihenk/shared/errors';
import type { NumberFormat } from './number-format';

/** A cell as it is stored. What it means depends on its column: see `values.ts` and `days.ts`. */
export type Value = string | { number: number; format: NumberFormat } | { error: string };

export interface Row {
  /** As the spreadsheet shows it, from 1. */
  number: number;
  /** With holes for the empty ones. */
  cells: (Value | undefined)[];
  /** In a CSV file: how many fields the line has, with the empty ones at its end. */
  width?: number;
}

export interface Worksheet {
  /** A CSV file has none. */
  name: string | null;
  isHidden: boolean;
  /** The first rows that hold something: enough to find the header among them. */
  top: () => Promise<Row[]>;
  /** All rows that hold something. */
  rows: () => Promise<Row[]>;
}

/** How many of these cells are known column titles. */
export type TitleCount = (cells: Row['cells']) => number;

export const TOP_ROWS = 50;
export const MAX_COLUMNS = 256;

/** With room for the header and for what stands around the table. */
export const MAX_FILLED_ROWS = IMPORT_LIMITS.rows + TOP_ROWS + 10;

export function tooManyRows(): Refusal {
  return new Refusal('import_too_many_rows');
}
