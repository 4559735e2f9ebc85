import { IMPORT_LIMITS } from '@mihenk/shared/contracts/import-limits';
import { fold } from '@mihenk/shared/text/fold';
import { brokenCell, isProblem, shown } from '../../../spreadsheets/read/values';
import { tooManyRows, type Row, type Value } from '../../../spreadsheets/read/workbook';
import type { Remarks } from '../remarks';
import type { Clock, Entry, Field, TableKind } from './table-kind';
import type { Titles } from './titles';

const TOTAL =
  /^((genel |ara )?toplam( (ekipman|firma|kayit|adet)( sayisi)?)?|(grand |sub)?total( items)?) ?:? ?(\d+( adet| items?)?)?$/;
const UNIT = /^[([]?(ay|yil|months?|years?|kg|ton|tarih|date|gg.aa.yyyy|-)[)\]]?$/;
/** Under a title such as "Kapasite (kg)", a bare number means nothing without that unit. */
const FIELDS_WITH_UNITS = ['capacity', 'intervalMonths'];

export type Values = Record<string, string | number>;

export interface Table {
  kind: TableKind<Values>;
  titles: Titles;
  header: Row;
  body: Row[];
  indexes: Map<string, number>;
}

interface Column {
  field: string;
  index: number;
  unit: string | undefined;
  read: Field<string | number>['read'];
}

const wordOf = (cell: Value | undefined): string => (cell ? fold(shown(cell).slice(0, 40)) : '');

/** A total, a rule, the header again on a new page, or a row of units under it. */
function isFurniture({ cells }: Row, { kind, header, indexes, body }: Table): boolean {
  const [name, key] = ['name', kind.key].map((field) => cells[indexes.get(field) ?? -1]);
  if (name && name === header.cells[indexes.get('name') ?? -1])
    return cells.every((cell, index) => !cell || cell === header.cells[index]);
  if (key) return false;
  const words = cells.filter(Boolean).map(wordOf);
  if (!name && cells === body[0]?.cells && words.every((word) => UNIT.test(word))) return true;
  if (words.every((word) => /^[\p{P}\p{S}]+$/u.test(word) && !word.includes('#'))) return true;
  // A firm may well be called Total: a sum stands alone, or among numbers.
  const texts = words.filter((word) => /[a-z]/.test(word));
  return texts.length === 1 && TOTAL.test(texts[0] ?? '');
}

function withUnit(value: Value, unit: string | undefined): Value {
  return unit && /^[\d.,]+$/.test(shown(value)) ? `${shown(value)} ${unit}` : value;
}

/** Gives the rows that have no problem, and reports the others. */
export function readEntries(
  table: Table,
  clock: Clock,
  found: { problems: Remarks; notes: Remarks },
): Entry<Values>[] {
  const { kind, titles, header, body, indexes } = table;
  const columns = Object.entries(kind.fields).flatMap(([field, { read }]): Column[] => {
    const index = indexes.get(field);
    if (index === undefined) return [];
    const title = titles.recognise(header.cells[index]);
    return [
      { field, index, read, unit: FIELDS_WITH_UNITS.includes(field) ? title?.unit : undefined },
    ];
  });
  const faulty = new Set<number>();
  const report: Remarks['add'] = (remark) => {
    faulty.add(remark.row);
    found.problems.add(remark);
  };

  const entries: Entry<Values>[] = [];
  let count = 0;
  for (const line of body) {
    const { number: row, cells } = line;
    if (isFurniture(line, table)) {
      found.notes.add({ row, code: 'import_note_skipped' });
      continue;
    }
    if (++count > IMPORT_LIMITS.rows) throw tooManyRows();
    if ((line.width ?? 0) > (header.width ?? Infinity) && cells.length > header.cells.length) {
      report({ row, column: cells.length - 1, code: 'import_row_too_wide' });
      continue;
    }
    // Such as a running number that was filled down past the last item.
    if (columns.every(({ index }) => cells[index] === undefined)) continue;
    const entry: Entry<Values> = { row };
    for (const { field, index, unit, read } of columns) {
      const value = cells[index];
      const reading = value ? (brokenCell(value) ?? read(withUnit(value, unit), clock)) : null;
      if (isProblem(reading)) report({ row, field, ...reading });
      else if (reading !== null) entry[field] = reading;
      else if (field === 'name') report({ row, field, code: 'import_name_missing' });
    }
    // It may be a heading or a footnote, which only its author can tell.
    if (entry.name && columns.length > 2 && cells.filter(Boolean).length === 1)
      found.notes.add({
        row,
        field: 'name',
        code: 'import_note_name_only',
        params: { value: entry.name },
      });
    entries.push(entry);
  }
  for (const remark of kind.check(entries, clock)) report(remark);
  return entries.filter(({ row }) => !faulty.has(row));
}
