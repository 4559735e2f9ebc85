import { dueAfter } from '@mihenk/shared/equipment/due-dates';
import { fold } from '@mihenk/shared/text/fold';
import { saysNone } from '../../../spreadsheets/read/values';
import { serialKey } from '../../equipment/equipment-columns';
import type { EquipmentRow } from '../../equipment/equipment-rows';
import { eachInTurn, groupInTurn } from '../pace';
import type { Plan } from '../plan';
import type { ItemValues } from '../reading/equipment-table';
import type { Entry } from '../reading/table-kind';
import type { Catalogues } from './catalogue';

type Line = Entry<ItemValues>;
type Field = keyof ItemValues;
type Traits = Partial<Record<Field, string | number | null>>;

/** By row number: the stored item that the row is about, or that this cannot be told. */
export type Pairs = Map<number, EquipmentRow | 'ambiguous'>;

const DETAILS: Field[] = ['type', 'maker', 'year', 'capacity'];
const ALL: Field[] = [
  ...DETAILS,
  'name',
  'intervalMonths',
  'status',
  'lastInspectionDate',
  'nextDueDate',
];

function traitsOf(row: EquipmentRow, { types }: Catalogues, dates: 'shown' | 'entered'): Traits {
  const enteredDue = row.entered_due_date ?? dueAfter(row.entered_last_date, row.interval_months);
  return {
    name: row.name,
    type: types.keyOf(types.get(row.type_id)?.name) || null,
    maker: row.maker,
    year: row.year,
    capacity: row.capacity,
    intervalMonths: row.interval_months,
    status: row.status,
    lastInspectionDate: dates === 'shown' ? row.last_inspection_date : row.entered_last_date,
    nextDueDate: dates === 'shown' ? row.next_due_date : enteredDue,
  };
}

const blanks = (row: EquipmentRow): number =>
  Object.values(row).filter((one) => one === null).length;

/**
 * Among items of one name and site, such as twenty extinguishers, each row first takes an item that
 * it would leave as it is, and then one with its details. Rows that say the most choose first.
 */
async function pairAlike(
  lines: Line[],
  candidates: EquipmentRow[],
  catalogues: Catalogues,
  pairs: Pairs,
): Promise<void> {
  const byBlanks = await groupInTurn(candidates, (row) => String(100 + blanks(row)));
  const free = new Set([...byBlanks].sort().flatMap(([, rows]) => rows));
  const unpaired = (): Line[] => lines.filter(({ row }) => !pairs.has(row));

  async function pairBy(
    fields: Field[],
    dates: 'shown' | 'entered',
    atMost = Infinity,
  ): Promise<void> {
    const byGiven = await groupInTurn(unpaired(), (line) =>
      fields.filter((field) => line[field] !== undefined).join(),
    );
    const groups = [...byGiven].map(([names, group]) => ({
      given: names.split(',') as Field[],
      group,
    }));
    for (const { given, group } of groups.sort((a, b) => b.given.length - a.given.length)) {
      const sign = (traits: Traits): string => JSON.stringify(given.map((field) => traits[field]));
      const items = await groupInTurn(free, (row) => sign(traitsOf(row, catalogues, dates)));
      await eachInTurn(group, (line) => {
        const fitting = items.get(sign({ ...line, type: catalogues.types.keyOf(line.type) })) ?? [];
        const item = fitting.length <= atMost && fitting.pop();
        if (item && free.delete(item)) pairs.set(line.row, item);
      });
    }
  }

  await pairBy(ALL, 'shown');
  await pairBy(ALL, 'entered');
  await pairBy(DETAILS, 'shown', 1);
  // An item with a history or a number is not exchangeable with its namesakes.
  if (free.size > 1 && [...free].some((row) => row.document_id ?? row.serial_number)) {
    for (const { row } of unpaired()) pairs.set(row, 'ambiguous');
    return;
  }
  await pairBy(DETAILS, 'shown');
  const rest = [...free];
  for (const { row } of unpaired()) {
    const item = rest.pop();
    if (item) pairs.set(row, item);
  }
}

/** A row is known by its serial number. Without one, it is known by its name and site. */
export async function pairItems(
  lines: Line[],
  stored: EquipmentRow[],
  catalogues: Catalogues,
  plan: Plan,
): Promise<Pairs> {
  const pairs: Pairs = new Map();
  const bySerial = await groupInTurn(stored, (row) => row.serial_key);
  await eachInTurn(lines, ({ row, serialNumber = null }) => {
    const [item] = bySerial.get(serialKey(serialNumber) ?? '') ?? [];
    if (item) pairs.set(row, item);
  });

  const [hasSerials, hasSites] = [plan.hasColumn('serialNumber'), plan.hasColumn('site')];
  const place = (name: string, site = ''): string => `${fold(name)}\n${hasSites ? fold(site) : ''}`;
  const unnumbered = await groupInTurn(lines, ({ name = '', site, serialNumber }) =>
    serialNumber ? null : place(name, site),
  );
  if (unnumbered.size === 0) return pairs;
  const unclaimed = stored.filter(
    ({ serial_number: serial }) => !hasSerials || !serial || saysNone(serial),
  );
  const namesakes = await groupInTurn(unclaimed, (row) =>
    place(row.name, catalogues.sites.get(row.site_id)?.name),
  );
  for (const [key, group] of unnumbered) {
    const [first, ...others] = group;
    for (const { row } of others)
      plan.notes.add({
        row,
        field: 'name',
        code: 'import_note_alike',
        params: { other: first?.row ?? 0 },
      });
    const candidates = namesakes.get(key);
    if (candidates) await pairAlike(group, candidates, catalogues, pairs);
  }

  // An empty site says nothing, so such a row may be about an item that has been given one since.
  const siteless = await groupInTurn(lines, ({ row, name = '', site, serialNumber }) =>
    serialNumber || site || pairs.has(row) ? null : fold(name),
  );
  if (siteless.size === 0) return pairs;
  const paired = new Set(pairs.values());
  const left = await groupInTurn(unclaimed, (row) => (paired.has(row) ? null : fold(row.name)));
  for (const [name, group] of siteless) {
    const candidates = left.get(name);
    if (candidates) await pairAlike(group, candidates, catalogues, pairs);
  }
  return pairs;
}
