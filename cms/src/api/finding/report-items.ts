import { Refusal } from '@mihenk/shared/errors';
import type { Knex } from 'knex';
import { db } from '../../db/database';

export function reportItems(link: {
  document_id?: string;
  equipment_id?: string;
}): Knex.QueryBuilder {
  return db()('document_equipment').where(link);
}

export async function requireCovered(documentId: string, equipmentId: string): Promise<void> {
  if (!(await reportItems({ document_id: documentId, equipment_id: equipmentId }).first()))
    throw Refusal.at('equipmentId', 'finding_item_elsewhere');
}
