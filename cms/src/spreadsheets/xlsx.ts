import { Readable } from 'node:stream';
import { DAY } from '../db/time';
import { zipStream } from '../storage/zip-stream';
import { columnLetter, wallClock, writeRows, type Cell, type Sheet } from './sheet';
import { DECLARATION, NAMESPACE, SHEET_PATH, STYLE, workbookParts } from './xlsx-parts';

const DEFAULT_WIDTH = 20;
const MAX_CELL_LENGTH = 32_767;
const DAY_ZERO = Date.parse('1899-12-30T00:00:00Z');

/** XML has no way to hold most control characters, and Excel reads `_x0041_` as `A`. */
function escape(text: string): string {
  return text
    .slice(0, MAX_CELL_LENGTH)
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

async function* sheetXml<Row>(sheet: Sheet<Row>): AsyncGenerator<string> {
  const clock = wallClock(sheet.timeZone);

  function cellXml(cell: Cell, place: string, textStyle: number): string {
    if (cell === null || cell === undefined || cell === '') return '';
    if (typeof cell === 'string')
      return `<c r="${place}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escape(cell)}</t></is></c>`;
    if (typeof cell === 'number') return `<c r="${place}" s="${STYLE.number}"><v>${cell}</v></c>`;
    const [style, shown] =
      'day' in cell ? [STYLE.day, `${cell.day} 00:00:00`] : [STYLE.time, clock(cell.time)];
    const days = (Date.parse(`${shown.replace(' ', 'T')}Z`) - DAY_ZERO) / DAY;
    return `<c r="${place}" s="${style}"><v>${days}</v></c>`;
  }

  function rowXml(cells: Cell[], number: number): string {
    const style = number === 1 ? STYLE.title : STYLE.text;
    const each = cells.map((cell, index) => cellXml(cell, columnLetter(index) + number, style));
    return `<row r="${number}">${each.join('')}</row>`;
  }

  const widths = sheet.columns.map(
    ({ width = DEFAULT_WIDTH, format }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"${format ? ` style="${STYLE[format]}"` : ''}/>`,
  );
  const titles = sheet.columns.map(({ title }) => title[sheet.language]);
  yield `${DECLARATION}<worksheet xmlns="${NAMESPACE}"><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${rowXml(titles, 1)}`;
  yield* writeRows(sheet, (cells, index) => rowXml(cells, index + 2));
  yield '</sheetData></worksheet>';
}

/** Written as it is read. The libraries for this build a whole workbook in one go, in memory. */
export function writeXlsx<Row>(sheet: Sheet<Row>): Readable {
  const parts = Object.entries(workbookParts(escape(sheet.name[sheet.language])));
  return zipStream([
    ...parts.map(([name, xml]) => ({
      name,
      compress: true,
      open: (): Readable => Readable.from([Buffer.from(DECLARATION + xml)]),
    })),
    {
      name: SHEET_PATH,
      compress: true,
      open: (): Readable => Readable.from(sheetXml(sheet), { objectMode: false }),
    },
  ]);
}
