import type { ImportLayout } from '@mihenk/shared/contracts/imports';
import { IMPORT_FIELDS, type ImportKind } from '@mihenk/shared/import/fields';
import { readDay } from '../../../spreadsheets/read/days';
import { openWorkbook } from '../../../spreadsheets/read/open-workbook';
import { isProblem, shown } from '../../../spreadsheets/read/values';
import { TOP_ROWS, type Row, type Value } from '../../../spreadsheets/read/workbook';
import { columnLetter } from '../../../spreadsheets/sheet';
import { Remarks, type Listed } from '../remarks';
import { EQUIPMENT_TABLE } from './equipment-table';
import { findHeader, findSheet, mappedColumns, titledColumns } from './find-table';
import { ORGANIZATION_TABLE } from './organization-table';
import { readEntries, type Table, type Values } from './read-entries';
import type { Clock, Entry, Field, TableKind } from './table-kind';
import { Titles } from './titles';

const KINDS = { equipment: EQUIPMENT_TABLE, organizations: ORGANIZATION_TABLE };

export interface Choices {
  sheet?: string;
  headerRow?: number;
  /** Fields by column letter. */
  mapping?: Record<string, string>;
}

export interface TableRead {
  layout: ImportLayout;
  entries: Entry<Values>[];
  problems: Listed;
  notes: Listed;
}

function glimpse(value: Value | undefined): string {
  if (!value) return '';
  const isDate = typeof value !== 'string' && 'format' in value && value.format.kind === 'date';
  const day = isDate && readDay(value, 'UTC');
  const text = typeof day === 'string' ? day.split('-').reverse().join('.') : shown(value);
  return text.slice(0, 100).replace(/\s+/g, ' ');
}

function columnsOf({ header, body, indexes }: Table): ImportLayout['columns'] {
  const top = body.slice(0, TOP_ROWS);
  const fields = new Map([...indexes].map(([field, index]) => [index, field]));
  const width = Math.max(...[header, ...top].map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => ({
    letter: columnLetter(index),
    title: glimpse(header.cells[index]),
    example: glimpse(top.find(({ cells }) => cells[index])?.cells[index]),
    field: fields.get(index) ?? null,
  })).filter(({ title, example, field }) => title || example || field);
}

function fits(
  field: Field<unknown> | undefined,
  column: number,
  body: Row[],
  clock: Clock,
): boolean {
  if (!field?.doubtsVagueTitles) return true;
  const cells = body.flatMap((row) => row.cells[column] ?? []);
  return cells.filter((cell) => isProblem(field.read(cell, clock))).length * 2 < cells.length;
}

/** All that can be told of a file without the database. */
export async function readTable(
  bytes: Buffer,
  name: ImportKind,
  choices: Choices,
  clock: Clock,
): Promise<TableRead> {
  // Past this point, fields are handled by name.
  const kind = KINDS[name] as unknown as TableKind<Values>;
  const titles = new Titles(kind.fields, IMPORT_FIELDS[name]);
  const sheets = await openWorkbook(bytes, (cells) => titles.count(cells));
  const [sheet, ...otherLists] = await findSheet(sheets, titles, choices.sheet);
  const rows = await sheet.rows();

  const headerRow = choices.headerRow ?? findHeader(rows.slice(0, TOP_ROWS), titles)?.number ?? 1;
  const header = rows.find(({ number }) => number === headerRow) ?? {
    number: headerRow,
    cells: [],
  };
  const body = rows.filter(({ number }) => number > headerRow);
  const columns = choices.mapping
    ? mappedColumns(choices.mapping)
    : titledColumns(header, titles, (field, column) =>
        fits(kind.fields[field], column, body, clock),
      );
  const table = { kind, titles, header, body, indexes: columns.indexes };

  const found = { problems: new Remarks(), notes: new Remarks() };
  for (const problem of columns.problems) found.problems.add(problem);
  for (const other of otherLists) {
    const params = { sheet: other.name ?? '' };
    found.notes.add({ row: headerRow || 1, code: 'import_note_other_sheet', params });
  }
  const hasNames = columns.indexes.has('name') || columns.indexes.has(kind.key);
  const entries = hasNames ? readEntries(table, clock, found) : [];
  if (entries.length === 0 && found.problems.count === 0) {
    const code = hasNames || body.length === 0 ? 'import_no_rows' : 'import_no_name_column';
    found.problems.add({ row: headerRow || 1, code });
  }

  const names = sheets.flatMap((each) =>
    each.isHidden && each !== sheet ? [] : (each.name ?? []),
  );
  const layout = { sheets: names, sheet: sheet.name, headerRow, columns: columnsOf(table) };
  return { layout, entries, ...found };
}
