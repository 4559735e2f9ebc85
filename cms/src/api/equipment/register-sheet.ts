import type { Equipment, EquipmentFilters } from '@mihenk/shared/contracts/equipment';
import {
  EQUIPMENT_FIELD_LABELS as TITLES,
  EQUIPMENT_STATE_LABELS,
  EQUIPMENT_STATUS_LABELS,
  RESULT_LABELS,
  typeNameIn,
} from '@mihenk/shared/equipment/labels';
import type { Language } from '@mihenk/shared/language';
import type { Actor } from '../../runtime/request-context';
import type { Cell, Column } from '../../spreadsheets/sheet';
import { matchEquipment, readerFor } from './match-equipment';
import { presentEquipment, withNames, type NamedEquipment } from './present-equipment';

const BATCH = 500;

/** By name. Each batch goes on from the last row, so that an item added meanwhile shifts nothing. */
export async function* allMatching(
  actor: Actor,
  filter: EquipmentFilters,
): AsyncGenerator<Equipment> {
  let last: NamedEquipment | undefined;
  do {
    const query = withNames(matchEquipment(actor, filter)).orderBy(['sort_key', 'id']).limit(BATCH);
    if (last) query.whereRaw('(sort_key, id) > (?, ?)', [last.sort_key, last.id]);
    const rows = await readerFor(actor)<NamedEquipment>(query);
    yield* await presentEquipment(actor, rows);
    last = rows[BATCH - 1];
  } while (last);
}

function dayCell(day: string | null): Cell {
  return day && { day };
}

// prettier-ignore
export function registerColumns(language: Language): Column<Equipment>[] {
  return [
    { title: TITLES.name, width: 34, cell: (row) => row.name },
    { title: TITLES.type, width: 22, cell: (row) => typeNameIn(language, row) },
    { title: TITLES.serialNumber, width: 18, cell: (row) => row.serialNumber },
    { title: TITLES.site, width: 24, cell: (row) => row.site },
    { title: TITLES.maker, width: 20, cell: (row) => row.maker },
    { title: TITLES.year, width: 10, cell: (row) => row.year },
    { title: TITLES.capacity, width: 16, cell: (row) => row.capacity },
    { title: TITLES.intervalMonths, width: 16, cell: (row) => row.intervalMonths },
    { title: TITLES.lastInspectionDate, width: 16, cell: (row) => dayCell(row.lastInspectionDate) },
    { title: TITLES.nextDueDate, width: 16, cell: (row) => dayCell(row.nextDueDate) },
    { title: TITLES.status, width: 17, cell: (row) => EQUIPMENT_STATUS_LABELS[row.status][language] },
    { title: { tr: 'Durum', en: 'State' }, width: 16,
      cell: (row) => EQUIPMENT_STATE_LABELS[row.state][language] },
    { title: { tr: 'Sonuç', en: 'Result' }, width: 16,
      cell: (row) => row.result && RESULT_LABELS[row.result][language] },
    { title: { tr: 'Rapor No', en: 'Report Number' }, width: 20,
      cell: (row) => row.currentReport?.reportNumber },
    { title: { tr: 'Firma', en: 'Organization' }, width: 30, cell: (row) => row.organizationName },
  ];
}
