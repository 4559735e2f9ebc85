import type { Received } from '@mihenk/shared/contracts/contract';
import type { Equipment, equipment } from '@mihenk/shared/contracts/equipment';
import { table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { requireOrganization } from '../../organization/organizations';
import { requireSite } from '../../organization/sites';
import { checkDates, getEquipment, refuseTakenSerial, thisMoment } from '../equipment';
import { newEquipmentRow, type EquipmentValues } from '../equipment-columns';
import { requireType } from '../equipment-types';
import { lockRegister } from '../standing';

export function createEquipment(
  actor: Actor,
  fields: Received<typeof equipment.create, 'body'>,
): Promise<Equipment> {
  const { organizationId, siteId = null, typeId = null, intervalMonths } = fields;
  return transaction(async () => {
    await lockRegister(organizationId);
    await requireOrganization(organizationId);
    if (siteId) await requireSite(siteId, organizationId);
    const usualInterval = typeId ? (await requireType(typeId)).interval_months : null;
    const values: EquipmentValues = {
      organizationId,
      siteId,
      typeId,
      name: fields.name,
      serialNumber: fields.serialNumber ?? null,
      maker: fields.maker ?? null,
      year: fields.year ?? null,
      capacity: fields.capacity ?? null,
      intervalMonths: intervalMonths === undefined ? usualInterval : intervalMonths,
      lastInspectionDate: fields.lastInspectionDate ?? null,
      nextDueDate: fields.nextDueDate ?? null,
      status: fields.status ?? 'in-service',
    };
    checkDates(values.lastInspectionDate, values.nextDueDate);
    const row = newEquipmentRow(values, thisMoment());
    await table('equipment').insert(row).catch(refuseTakenSerial);
    await recordAudit('equipment.created', row.id);
    return getEquipment(actor, row.id);
  });
}
