import { randomUUID } from 'node:crypto';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { EquipmentType, equipmentTypes } from '@mihenk/shared/contracts/equipment-types';
import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { isUniqueViolation, table, transaction } from '../../../db/database';
import { nextUpdatedAt, now } from '../../../db/time';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { countWhere, refuseIfHeld } from '../../organization/holdings';
import type { EquipmentTypeRow } from '../equipment-rows';
import { presentType, typeColumns, type TypeFields } from '../equipment-types';

function refuseTakenName(error: unknown): never {
  throw isUniqueViolation(error) ? Refusal.at('name', 'equipment_type_taken') : error;
}

async function lockType(id: string): Promise<EquipmentTypeRow> {
  const row = await table('equipment_types').where({ id }).forUpdate().first();
  if (!row) throw new Refusal('not_found');
  return row;
}

export function createType(fields: TypeFields): Promise<EquipmentType> {
  const time = now();
  const row = { id: randomUUID(), ...typeColumns(fields), created_at: time, updated_at: time };
  return transaction(async () => {
    await table('equipment_types').insert(row).catch(refuseTakenName);
    await recordAudit('equipment.typeAdded', row.id, { title: row.name });
    return presentType(row);
  });
}

export function updateType(
  id: string,
  edit: Received<typeof equipmentTypes.update, 'body'>,
): Promise<EquipmentType> {
  return transaction(async () => {
    const row = await lockType(id);
    const before = presentType(row);
    const updated_at = nextUpdatedAt(row.updated_at, edit.updatedAt);
    const changes = changesTo(before, edit);
    const columns = { ...typeColumns({ ...before, ...changes }), updated_at };
    await table('equipment_types').where({ id }).update(columns).catch(refuseTakenName);
    await recordAudit('equipment.typeUpdated', id, {
      title: columns.name,
      fields: Object.keys(changes),
    });
    return presentType({ ...row, ...columns });
  });
}

export function deleteType(id: string, language: Language): Promise<void> {
  return transaction(async () => {
    const { name } = await lockType(id);
    const equipment = await countWhere('equipment', 'type_id', id);
    refuseIfHeld('equipment_type_in_use', { equipment }, language);
    await table('equipment_types').where({ id }).delete();
    await recordAudit('equipment.typeDeleted', id, { title: name });
  });
}
