import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../db/database';

export async function requireCovered(documentId: string, equipmentId: string): Promise<void> {
  const covered = table('inspections').where({
    document_id: documentId,
    equipment_id: equipmentId,
  });
  if (!(await covered.first('revision'))) throw Refusal.at('equipmentId', 'finding_item_elsewhere');
}
