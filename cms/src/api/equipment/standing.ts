import type { Reported } from '@mihenk/shared/equipment/due-dates';
import type { Knex } from 'knex';
import { db, lock, table } from '../../db/database';
import { nextUpdatedAt } from '../../db/time';
import { differs, standingColumns } from './equipment-columns';

/** Begins every change to an organization's items. Documents are locked before it, never after. */
export function lockRegister(organizationId: string): Promise<void> {
  return lock(`equipment of ${organizationId}`);
}

/** By item: what the released revisions of final and archived reports say. `items` selects ids. */
export async function reportsInForce(
  items: Knex.QueryBuilder | readonly string[],
): Promise<Map<string, Reported[]>> {
  const rows: (Reported & { equipmentId: string })[] = await db()
    .from('inspections')
    .joinRaw(
      `join documents on documents.id = inspections.document_id
        and documents.released_revision = inspections.revision
      join document_revisions as original
        on original.document_id = documents.id and original.revision = 1`,
    )
    .whereIn('documents.status', ['final', 'archived'])
    .whereIn('inspections.equipment_id', items as string[])
    .select({
      equipmentId: 'inspections.equipment_id',
      documentId: 'inspections.document_id',
      inspectionDate: 'inspections.inspection_date',
      nextDueDate: 'inspections.next_due_date',
      result: 'inspections.result',
      firstReleasedAt: 'original.released_at',
    });
  const reports = new Map<string, Reported[]>();
  for (const row of rows)
    reports.set(row.equipmentId, [...(reports.get(row.equipmentId) ?? []), row]);
  return reports;
}

/** Works the dates of these items out anew. Their register must be locked. */
export async function refreshStanding(items: Knex.QueryBuilder | readonly string[]): Promise<void> {
  const reports = await reportsInForce(items);
  for (const row of await table('equipment').whereIn('id', items as string[])) {
    const standing = standingColumns(row, reports.get(row.id));
    if (!differs(row, standing)) continue;
    await table('equipment')
      .where({ id: row.id })
      .update({ ...standing, updated_at: nextUpdatedAt(row.updated_at) });
  }
}
