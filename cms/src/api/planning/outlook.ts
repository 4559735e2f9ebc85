import type { Outlook } from '@mihenk/shared/contracts/planning';
import type { Reported } from '@mihenk/shared/equipment/due-dates';
import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../db/database';
import { now } from '../../db/time';
import { standingColumns } from '../equipment/equipment-columns';
import { reportsInForce } from '../equipment/standing';

/** Works the dates out as a release would, and stores nothing. */
export async function outlookOf(documentId: string): Promise<Outlook[]> {
  const document = await table('documents').where({ id: documentId }).first();
  if (!document) throw new Refusal('not_found');
  const { newest_revision: newest, released_revision: released } = document;
  const own = { document_id: documentId };
  const original = await table('document_revisions')
    .where({ ...own, revision: 1 })
    .first();
  const inspections = await table('inspections')
    .where(own)
    .whereIn('revision', [newest, released ?? newest]);
  const ids = [...new Set(inspections.map((row) => row.equipment_id))];
  const inForce = await reportsInForce(ids);

  const items = await table('equipment').whereIn('id', ids).orderBy(['sort_key', 'id']);
  return items.map((item) => {
    const others = (inForce.get(item.id) ?? []).filter((each) => each.documentId !== documentId);
    const coming = inspections
      .filter((row) => row.equipment_id === item.id && row.revision === newest)
      .map((row): Reported => ({
        documentId,
        inspectionDate: row.inspection_date,
        nextDueDate: row.next_due_date,
        result: row.result,
        firstReleasedAt: original?.released_at ?? now(),
      }));
    const standing = standingColumns(item, [...others, ...coming]);
    return {
      equipmentId: item.id,
      name: item.name,
      isCovered: coming.length > 0,
      dueNow: item.next_due_date,
      dueOnRelease: standing.next_due_date,
      isOutdated: coming.length > 0 && standing.document_id !== documentId,
    };
  });
}
