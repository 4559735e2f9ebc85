import { setImmediate } from 'node:timers/promises';
import type { Language, Text } from '@mihenk/shared/language';

/** Text stays text whatever it looks like. `day` is `YYYY-MM-DD`, and `time` an ISO instant. */
export type Cell = string | number | { day: string } | { time: string } | null | undefined;

export interface Column<Row> {
  title: Text;
  /** In characters. */
  width?: number;
  /** In XLSX, for what is typed into it later. Excel leaves `typed` text alone, with its zeros. */
  format?: 'typed' | 'number' | 'day';
  cell: (row: Row) => Cell;
}

export interface Sheet<Row> {
  /** The name of the tab and of the file: at most 31 characters, and none of `\ / ? * [ ] :`. */
  name: Text;
  columns: readonly Column<Row>[];
  /** Read as the file is sent, so a generator can fetch a page at a time. */
  rows: Iterable<Row> | AsyncIterable<Row>;
  language: Language;
  /** Spreadsheets know no zones, so times are written as the clock reads in this one. */
  timeZone: string;
}

const ROWS_PER_TURN = 200;

/** Writes a few rows at a time, and lets other requests in between. */
export async function* writeRows<Row>(
  { rows, columns }: Sheet<Row>,
  write: (cells: Cell[], index: number) => string,
): AsyncGenerator<string> {
  let chunk = '';
  let index = 0;
  for await (const row of rows) {
    chunk += write(
      columns.map(({ cell }) => cell(row)),
      index,
    );
    if (++index % ROWS_PER_TURN > 0) continue;
    yield chunk;
    chunk = '';
    await setImmediate();
  }
  if (chunk) yield chunk;
}

/** Turns an instant into `YYYY-MM-DD HH:MM:SS`, which is how Swedish writes it. */
export function wallClock(timeZone: string): (time: string) => string {
  const format = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  return (time) => format.format(new Date(time));
}

export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}
