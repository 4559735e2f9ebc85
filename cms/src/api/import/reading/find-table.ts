import { Refusal } from '@mihenk/shared/errors';
import { MAX_COLUMNS, type Row, type Worksheet } from '../../../spreadsheets/read/workbook';
import { columnLetter } from '../../../spreadsheets/sheet';
import type { Remark } from './table-kind';
import type { Titles } from './titles';

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;

function best<T>(candidates: T[], score: (candidate: T) => number): T | undefined {
  const scores = candidates.map(score);
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** The row with the most known titles. One known word may be a heading, so then width decides. */
export function findHeader(top: Row[], titles: Titles): Row | undefined {
  const titled = best(top, ({ cells }) => titles.count(cells));
  if (titled && titles.count(titled.cells) > 1) return titled;
  const widest = Math.max(...top.map(filled));
  const wide = top.filter((row) => filled(row) >= widest / 2 + (widest > 2 ? 0.5 : 0));
  return wide.slice(0, 3).find(({ cells }) => titles.count(cells) > 0) ?? wide[0];
}

/** The named sheet, or the first visible one that has the most known titles and then any other list. */
export async function findSheet(
  sheets: Worksheet[],
  titles: Titles,
  name: string | undefined,
): Promise<[Worksheet, ...Worksheet[]]> {
  const [first] = sheets;
  if (!first) throw new Refusal('import_not_a_table');
  if (name !== undefined && first.name !== null) {
    const named = sheets.find((sheet) => sheet.name === name);
    if (!named) throw Refusal.at('sheet', 'import_no_such_sheet', { sheet: name });
    return [named];
  }
  if (sheets.length === 1) return [first];
  const scored = [];
  for (const sheet of sheets.filter(({ isHidden }) => !isHidden)) {
    const top = await sheet.top();
    const known = Math.max(0, ...top.map(({ cells }) => titles.count(cells)));
    scored.push({ sheet, score: top.length > 1 ? known + 1 : 0 });
  }
  const chosen = best(scored, ({ score }) => score)?.sheet ?? first;
  return [
    chosen,
    ...scored.flatMap(({ sheet, score }) => (sheet !== chosen && score > 2 ? sheet : [])),
  ];
}

export interface Columns {
  /** Each field's column. */
  indexes: Map<string, number>;
  problems: Remark[];
}

export function mappedColumns(mapping: Record<string, string>): Columns {
  const indexes = new Map<string, number>();
  for (let index = 0; index < MAX_COLUMNS; index++) {
    const field = mapping[columnLetter(index)];
    if (field) indexes.set(field, index);
  }
  return { indexes, problems: [] };
}

/** `fits` has the last word on a column whose title is vague. */
export function titledColumns(
  header: Row,
  titles: Titles,
  fits: (field: string, column: number) => boolean,
): Columns {
  const found = header.cells.flatMap((cell, column) => {
    const title = titles.recognise(cell);
    return title && (!title.isVague || fits(title.field, column)) ? [{ ...title, column }] : [];
  });
  const { indexes, problems }: Columns = { indexes: new Map(), problems: [] };
  for (const { field, isVague, column } of found) {
    if (isVague && found.some((other) => other.field === field && !other.isVague)) continue;
    const first = indexes.get(field);
    if (first === undefined) indexes.set(field, column);
    // Of several vague titles the first will do, and the mapping shows which it is.
    else if (!isVague) {
      const params = { other: columnLetter(first) };
      problems.push({ row: header.number, column, code: 'import_column_twice', params });
    }
  }
  return { indexes, problems };
}
