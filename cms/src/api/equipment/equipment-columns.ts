import { randomInt, randomUUID } from 'node:crypto';
import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { dueAfter, standingFrom, type Reported } from '@mihenk/shared/equipment/due-dates';
import type { ErrorCode } from '@mihenk/shared/errors';
import { fold } from '@mihenk/shared/text/fold';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { CODE_ALPHABET, CODE_LENGTH } from '@mihenk/shared/verification-code';
import { searchText } from '../../db/listing';
import { NEVER, RETIRED, type EquipmentRow, type StandingColumns } from './equipment-rows';

// Nothing here reads the database or the clock, so an import can run it for every row.

/** All that can be typed or imported. The two dates are the entered ones, not a report's. */
export type EquipmentValues = Pick<
  Equipment,
  | 'organizationId'
  | 'siteId'
  | 'typeId'
  | 'name'
  | 'serialNumber'
  | 'maker'
  | 'year'
  | 'capacity'
  | 'intervalMonths'
  | 'lastInspectionDate'
  | 'nextDueDate'
  | 'status'
>;

export interface Moment {
  now: string;
  today: string;
}

type Entered = Pick<
  EquipmentRow,
  'entered_last_date' | 'entered_due_date' | 'entered_on' | 'interval_months' | 'status'
>;
type ValueColumns = Omit<
  EquipmentRow,
  keyof StandingColumns | 'id' | 'label_code' | 'entered_on' | 'created_at' | 'updated_at'
>;

export function serialKey(serialNumber: string | null): string | null {
  return serialNumber === null ? null : fold(serialNumber);
}

export function dateProblem(
  inspected: string | null,
  due: string | null | undefined,
  today: string,
): Extract<ErrorCode, 'inspection_in_future' | 'due_before_inspection'> | undefined {
  if (inspected && inspected > today) return 'inspection_in_future';
  return inspected && due && due < inspected ? 'due_before_inspection' : undefined;
}

export function valuesOf(row: EquipmentRow): EquipmentValues {
  return {
    organizationId: row.organization_id,
    siteId: row.site_id,
    typeId: row.type_id,
    name: row.name,
    serialNumber: row.serial_number,
    maker: row.maker,
    year: row.year,
    capacity: row.capacity,
    intervalMonths: row.interval_months,
    lastInspectionDate: row.entered_last_date,
    nextDueDate: row.entered_due_date,
    status: row.status,
  };
}

function valueColumns(values: EquipmentValues): ValueColumns {
  const followsInterval =
    values.nextDueDate === dueAfter(values.lastInspectionDate, values.intervalMonths);
  return {
    organization_id: values.organizationId,
    site_id: values.siteId,
    type_id: values.typeId,
    name: values.name,
    serial_number: values.serialNumber,
    serial_key: serialKey(values.serialNumber),
    maker: values.maker,
    year: values.year,
    capacity: values.capacity,
    interval_months: values.intervalMonths,
    status: values.status,
    entered_last_date: values.lastInspectionDate,
    entered_due_date: followsInterval ? null : values.nextDueDate,
    search_text: searchText(values.name, values.serialNumber, values.maker, values.capacity),
    sort_key: sortKey(values.name),
  };
}

export function standingColumns(row: Entered, reports?: readonly Reported[]): StandingColumns {
  const entered = {
    lastInspectionDate: row.entered_last_date,
    nextDueDate: row.entered_due_date,
    enteredOn: row.entered_on,
  };
  const standing = standingFrom(entered, row.interval_months, reports);
  return {
    last_inspection_date: standing.lastInspectionDate,
    next_due_date: standing.nextDueDate,
    sort_day: row.status === 'retired' ? RETIRED : (standing.nextDueDate ?? NEVER),
    result: standing.result,
    document_id: standing.documentId,
  };
}

function newLabelCode(): string {
  let code = '';
  while (code.length < CODE_LENGTH) code += CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return code;
}

export function newEquipmentRow(values: EquipmentValues, { now, today }: Moment): EquipmentRow {
  const columns = { ...valueColumns(values), entered_on: today };
  return {
    id: randomUUID(),
    label_code: newLabelCode(),
    created_at: now,
    updated_at: now,
    ...columns,
    ...standingColumns(columns),
  };
}

export function differs<Row extends object>(row: Row, columns: Partial<Row>): boolean {
  return (Object.keys(columns) as (keyof Row)[]).some((name) => columns[name] !== row[name]);
}

/** The whole row with these values, or nothing if they change nothing. */
export function editedEquipmentRow(
  row: EquipmentRow,
  values: EquipmentValues,
  reports: readonly Reported[] | undefined,
  { now, today }: Moment,
): EquipmentRow | undefined {
  const { entered_last_date, entered_due_date, ...details } = valueColumns(values);
  const dates = { entered_last_date, entered_due_date };
  // An export names a report's dates. Read back, they must not outlast that report's withdrawal.
  const echoesReport =
    row.document_id !== null &&
    reports?.some(({ inspectionDate }) => inspectionDate === entered_last_date) &&
    (entered_last_date !== row.entered_last_date || values.nextDueDate === row.next_due_date);
  const entered = differs(row, dates) && !echoesReport ? { ...dates, entered_on: today } : {};
  const edited = { ...row, ...details, ...entered };
  const result = { ...edited, ...standingColumns(edited, reports) };
  if (!differs(row, result)) return undefined;
  const updatedAt = Math.max(Date.parse(now), Date.parse(row.updated_at) + 1);
  return { ...result, updated_at: new Date(updatedAt).toISOString() };
}
