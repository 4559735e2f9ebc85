import { Refusal } from '@mihenk/shared/errors';
import type { NumberFormat } from './number-format';
import { MAX_COLUMNS, type Row, type Value } from './workbook';
import { readXml, TextRuns, type Attributes } from './xml';
import type { Zip } from './zip';

export interface Shared {
  strings: string[];
  /** By style number. */
  formats: NumberFormat[];
  general: NumberFormat;
}

/** What stands for a formula that was saved without its result. */
const NOT_COMPUTED = { error: '=…' };

function columnOf(place: string): number {
  let column = 0;
  for (let at = 0; place.charCodeAt(at) >= 65; at++)
    column = column * 26 + (place.charCodeAt(at) & 31);
  return column - 1;
}

function valueOf(cell: Attributes, text: string, shared: Shared): Value | undefined {
  const { t: type = 'n', s: style } = cell;
  if (text === '') return undefined;
  if (type === 'e') return { error: text };
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  if (type === 'n') {
    const number = Number(text);
    const format = shared.formats[Number(style ?? 0)] ?? shared.general;
    return Number.isFinite(number) ? { number, format } : text;
  }
  const string = type === 's' ? shared.strings[Number(text)] : text;
  if (string === undefined) throw new Refusal('import_damaged');
  return string.trim() || undefined;
}

/** A site or a type that is merged down several rows is meant for each of them. */
function fillMerged(rows: Row[], ranges: string[]): void {
  const positions = new Map(rows.map(({ number }, index) => [number, index]));
  for (const range of ranges) {
    const [first = 0, last = 0] = range.match(/\d+/g)?.map(Number) ?? [];
    const column = columnOf(range);
    const start = positions.get(first) ?? rows.length;
    const value = rows[start]?.cells[column];
    for (let at = start + 1; value !== undefined; at++) {
      const row = rows[at];
      if (!row || row.number > last || row.cells[column] !== undefined) break;
      row.cells[column] = value;
    }
  }
}

/** Reads until it has more than `limit` rows that hold something. */
export async function readXlsxSheet(
  zip: Zip,
  part: string,
  shared: Shared,
  limit: number,
): Promise<Row[]> {
  const rows: Row[] = [];
  const merged: string[] = [];
  const runs = new TextRuns();
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let hasFormula = false;

  await readXml(zip, part, {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes();
        column = cell.r ? columnOf(cell.r) : column + 1;
        hasFormula = false;
      } else if (name === 'row') {
        row = { number: Number.parseInt(attributes().r ?? '') || row.number + 1, cells: [] };
        column = -1;
      } else if (name === 'f') hasFormula = true;
      else if (name === 'mergeCell') merged.push(attributes().ref ?? '');
      else runs.mark(name, true);
    },
    text: (text) => runs.add(text),
    close(name) {
      if (name === 'c') {
        const value =
          valueOf(cell, runs.take(), shared) ??
          (hasFormula && (cell.t ?? 'n') === 'n' ? NOT_COMPUTED : undefined);
        if (value !== undefined && column >= 0 && column < MAX_COLUMNS) row.cells[column] = value;
      } else if (name !== 'row') runs.mark(name, false);
      else if (row.cells.length > 0) rows.push(row);
    },
    isDone: () => rows.length > limit,
  });
  fillMerged(rows, merged);
  return rows.slice(0, limit + 1);
}
