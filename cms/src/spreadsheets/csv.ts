import { Readable } from 'node:stream';
import type { Language } from '@mihenk/shared/language';
import { wallClock, writeRows, type Cell, type Sheet } from './sheet';

/** Without it, Excel reads the file in the system's old code page. */
const BOM = '\uFEFF';

/** What Excel expects where each language is spoken. */
const MARKS: Record<Language, { separator: string; decimal: string }> = {
  tr: { separator: ';', decimal: ',' },
  en: { separator: ',', decimal: '.' },
};

/** A CSV cell has no type, so an apostrophe is all that keeps a formula from running. */
function asText(text: string): string {
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function writeCsv<Row>(sheet: Sheet<Row>): Readable {
  const { separator, decimal } = MARKS[sheet.language];
  const clock = wallClock(sheet.timeZone);

  function field(cell: Cell): string {
    if (cell === null || cell === undefined) return '';
    if (typeof cell === 'string') return asText(cell);
    if (typeof cell === 'number') return String(cell).replace('.', decimal);
    return 'day' in cell ? cell.day : clock(cell.time);
  }
  const record = (cells: Cell[]): string => `${cells.map(field).join(separator)}\r\n`;

  async function* chunks(): AsyncGenerator<string> {
    yield BOM + record(sheet.columns.map(({ title }) => title[sheet.language]));
    yield* writeRows(sheet, record);
  }
  return Readable.from(chunks(), { objectMode: false });
}
