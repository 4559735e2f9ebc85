import type { ImportChange } from '@mihenk/shared/contracts/imports';
import { saysNone } from '../../../spreadsheets/read/values';
import { valuesOf, type EquipmentValues } from '../../equipment/equipment-columns';
import type { EquipmentRow } from '../../equipment/equipment-rows';
import type { ItemValues } from '../reading/equipment-table';
import type { Entry } from '../reading/table-kind';
import type { Catalogues } from './catalogue';

type Line = Entry<ItemValues>;
type Dates = Pick<EquipmentValues, 'lastInspectionDate' | 'nextDueDate'>;

export function newValues(
  line: Line & { name: string },
  organizationId: string,
  { sites, types }: Catalogues,
): EquipmentValues {
  const typeId = types.idFor(line.type, null);
  return {
    organizationId,
    siteId: sites.idFor(line.site, null),
    typeId,
    name: line.name,
    serialNumber: line.serialNumber ?? null,
    maker: line.maker ?? null,
    year: line.year ?? null,
    capacity: line.capacity ?? null,
    intervalMonths: line.intervalMonths ?? types.get(typeId)?.interval_months ?? null,
    lastInspectionDate: line.lastInspectionDate ?? null,
    nextDueDate: line.nextDueDate ?? null,
    status: line.status ?? 'in-service',
  };
}

/** Whether the row's dates are those that the item shows, which may be a report's. */
export function repeatsDates(line: Line, item: EquipmentRow): boolean {
  const { lastInspectionDate = item.last_inspection_date, nextDueDate = item.next_due_date } = line;
  return lastInspectionDate === item.last_inspection_date && nextDueDate === item.next_due_date;
}

function editedDates(line: Line, item: EquipmentRow): Dates {
  const entered = {
    lastInspectionDate: item.entered_last_date,
    nextDueDate: item.entered_due_date,
  };
  const { intervalMonths = item.interval_months, lastInspectionDate = item.entered_last_date } =
    line;
  if (repeatsDates(line, item) && (item.document_id || intervalMonths === item.interval_months))
    return entered;
  // Only another inspection has dates of its own. The report's are changed by correcting it.
  const day = line.lastInspectionDate ?? item.last_inspection_date;
  if (item.document_id && day === item.last_inspection_date) return entered;
  // A due date belongs to its inspection, and goes with it.
  const kept = lastInspectionDate === entered.lastInspectionDate ? entered.nextDueDate : null;
  return { lastInspectionDate, nextDueDate: line.nextDueDate ?? kept };
}

/** What a row leaves empty stays as it is. */
export function editedValues(
  line: Line,
  item: EquipmentRow,
  { sites, types }: Catalogues,
): EquipmentValues {
  const stored = valuesOf(item);
  const typeId = types.idFor(line.type, stored.typeId);
  const newType = typeId === stored.typeId ? undefined : types.get(typeId);
  return {
    ...stored,
    ...editedDates(line, item),
    siteId: sites.idFor(line.site, stored.siteId),
    typeId,
    name: line.name && !saysNone(line.name) ? line.name : stored.name,
    serialNumber: line.serialNumber ?? stored.serialNumber,
    maker: line.maker ?? stored.maker,
    year: line.year ?? stored.year,
    capacity: line.capacity ?? stored.capacity,
    intervalMonths:
      line.intervalMonths ?? stored.intervalMonths ?? newType?.interval_months ?? null,
    status: line.status ?? stored.status,
  };
}

export function showItem(row: EquipmentRow, { sites, types }: Catalogues): ImportChange['values'] {
  return {
    name: row.name,
    type: types.get(row.type_id)?.name ?? null,
    serialNumber: row.serial_number,
    site: sites.get(row.site_id)?.name ?? null,
    maker: row.maker,
    year: row.year,
    capacity: row.capacity,
    intervalMonths: row.interval_months,
    lastInspectionDate: row.last_inspection_date,
    nextDueDate: row.next_due_date,
    status: row.status,
  };
}
