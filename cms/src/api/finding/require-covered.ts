import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../db/database';

export async function requireCovered(documentId: string, equipmentId: string): Promise<void> {
  const covered = table('inspections').where({
    document_id: documentId,
    equipment_id: equipmentId,
  });
  const revisions = await covered.pluck('revision');
  if (revisions.length === 0) throw Refusal.at('equipmentId', 'finding_item_elsewhere');
  // The customer reads a released report's findings at once, and cannot see a correction's items yet.
  const report = await table('documents').where({ id: documentId }).first('released_revision');
  if (report?.released_revision && !revisions.includes(report.released_revision))
    throw Refusal.at('equipmentId', 'finding_item_unreleased');
}
