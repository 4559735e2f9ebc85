import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { Refusal } from '@mihenk/shared/errors';
import { isUniqueViolation, table } from '../../db/database';
import { visibleTo } from '../../db/scope';
import { now } from '../../db/time';
import type { Actor } from '../../runtime/request-context';
import { today } from '../project/today';
import { dateProblem, type Moment } from './equipment-columns';
import type { EquipmentRow } from './equipment-rows';
import { presentEquipment, withNames } from './present-equipment';
import { lockRegister } from './standing';

export function thisMoment(): Moment {
  return { now: now(), today: today() };
}

export async function findItem(actor: Actor, id: string): Promise<EquipmentRow> {
  const row: EquipmentRow | undefined = await visibleTo(actor, 'equipment').where({ id }).first();
  if (!row) throw new Refusal('not_found');
  return row;
}

export async function lockItem(actor: Actor, id: string): Promise<EquipmentRow> {
  await lockRegister((await findItem(actor, id)).organization_id);
  return findItem(actor, id);
}

export async function getEquipment(actor: Actor, id: string): Promise<Equipment> {
  const rows = await withNames(visibleTo(actor, 'equipment').where({ id }));
  const [item] = await presentEquipment(actor, rows);
  if (!item) throw new Refusal('not_found');
  return item;
}

/** For the items that a form names. Another company's item gets the same answer as none. */
export async function requireItems(
  ids: readonly string[],
  organizationId: string,
  field = 'equipmentIds',
): Promise<EquipmentRow[]> {
  const rows = await table('equipment')
    .where({ organization_id: organizationId })
    .whereIn('id', ids)
    .forKeyShare();
  if (rows.length < new Set(ids).size) throw Refusal.at(field, 'equipment_elsewhere');
  return rows;
}

export function checkDates(inspected: string | null, due: string | null): void {
  const problem = dateProblem(inspected, due, today());
  if (problem)
    throw Refusal.at(
      problem === 'inspection_in_future' ? 'lastInspectionDate' : 'nextDueDate',
      problem,
    );
}

export function refuseTakenSerial(error: unknown): never {
  throw isUniqueViolation(error) ? Refusal.at('serialNumber', 'serial_number_taken') : error;
}
