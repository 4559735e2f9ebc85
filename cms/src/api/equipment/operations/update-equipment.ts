import type { Received } from '@mihenk/shared/contracts/contract';
import type { Equipment, equipment } from '@mihenk/shared/contracts/equipment';
import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { refuseStale } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { requireSite } from '../../organization/sites';
import { checkDates, getEquipment, lockItem, refuseTakenSerial, thisMoment } from '../equipment';
import { editedEquipmentRow, valuesOf, type EquipmentValues } from '../equipment-columns';
import type { EquipmentRow } from '../equipment-rows';
import { requireType } from '../equipment-types';
import { reportsInForce } from '../standing';

function withChanges(
  row: EquipmentRow,
  changes: Partial<EquipmentValues>,
  sentDue?: string | null,
): EquipmentValues {
  const values = { ...valuesOf(row), ...changes };
  // The due date of the inspection before is spent, so the interval gives the new one. One that was
  // entered apart stays if it is sent again.
  const isRestated =
    sentDue && sentDue === row.entered_due_date && sentDue > (values.lastInspectionDate ?? '');
  const isSpent = changes.lastInspectionDate && changes.nextDueDate === undefined && !isRestated;
  if (isSpent && (values.intervalMonths ?? row.document_id)) values.nextDueDate = null;
  return values;
}

/** Such a change would be stored and have no effect, which must not pass for saved. */
function refuseOverruled(row: EquipmentRow, changes: Partial<EquipmentValues>): void {
  const field = (['lastInspectionDate', 'nextDueDate'] as const).find((name) => name in changes);
  const isLater = (changes.lastInspectionDate ?? '') > (row.last_inspection_date ?? '');
  if (row.document_id && field && !isLater) throw Refusal.at(field, 'dates_set_by_report');
}

export function updateEquipment(
  actor: Actor,
  id: string,
  edit: Received<typeof equipment.update, 'body'>,
): Promise<Equipment> {
  return transaction(async () => {
    const row = await lockItem(actor, id);
    refuseStale(row.updated_at, edit.updatedAt);
    const changes = changesTo(await getEquipment(actor, id), edit);
    if (changes.organizationId) throw Refusal.at('organizationId', 'equipment_stays');
    if (changes.siteId) await requireSite(changes.siteId, row.organization_id);
    const type = changes.typeId ? await requireType(changes.typeId) : undefined;
    if (type?.interval_months && !row.interval_months && edit.intervalMonths === undefined)
      changes.intervalMonths = type.interval_months;
    refuseOverruled(row, changes);
    const values = withChanges(row, changes, edit.nextDueDate);
    checkDates(values.lastInspectionDate, values.nextDueDate);

    const reports = await reportsInForce([id]);
    const edited = editedEquipmentRow(row, values, reports.get(id), thisMoment());
    if (edited) {
      await table('equipment').where({ id }).update(edited).catch(refuseTakenSerial);
      await recordAudit('equipment.updated', id, { fields: Object.keys(changes) });
    }
    return getEquipment(actor, id);
  });
}
