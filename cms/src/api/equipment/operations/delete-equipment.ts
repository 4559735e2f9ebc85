import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { lockItem } from '../equipment';

export function deleteEquipment(actor: Actor, id: string): Promise<void> {
  return transaction(async () => {
    const { name } = await lockItem(actor, id);
    const released = table('inspections')
      .join('documents', 'documents.id', 'document_id')
      .where('equipment_id', id)
      .whereRaw('revision <= released_revision');
    if (await released.first('document_id')) throw new Refusal('equipment_has_reports');
    // Ahead of the deletion, since an imported item has no earlier event to tell its organization.
    await recordAudit('equipment.deleted', id, { title: name });
    await table('equipment').where({ id }).delete();
  });
}
