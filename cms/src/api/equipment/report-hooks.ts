import { Refusal } from '@mihenk/shared/errors';
import { db, table } from '../../db/database';
import type { Fact } from '../mail/render-mail';
import type { EquipmentRow } from './equipment-rows';
import { lockRegister, refreshStanding } from './standing';

// What the document operations call, in their own transactions and with the document locked.

/** After these documents were released or withdrawn. */
export async function moveDueDates(documentIds: readonly string[]): Promise<void> {
  // Of every revision, since a correction may have dropped an item.
  const covered = db()
    .from('inspections')
    .whereIn('document_id', documentIds)
    .select('equipment_id');
  const organizations = await table('equipment')
    .whereIn('id', covered)
    .distinct('organization_id')
    .orderBy('organization_id');
  for (const { organization_id } of organizations) await lockRegister(organization_id);
  if (organizations.length > 0) await refreshStanding(covered);
}

/** For the mail of a release: each item that these revisions find unfit. */
export async function unfitItemsOf(
  reports: readonly { id: string; revision: number }[],
): Promise<Fact[]> {
  const rows: Pick<EquipmentRow, 'name' | 'serial_number'>[] = await db()
    .from('inspections')
    .join('equipment', 'equipment.id', 'equipment_id')
    .where('inspections.result', 'unfit')
    .whereIn(
      ['inspections.document_id', 'revision'],
      reports.map(({ id, revision }) => [id, revision]),
    )
    .distinct('equipment.id', 'name', 'serial_number', 'sort_key')
    .orderBy(['sort_key', 'equipment.id']);
  return rows.map(({ name, serial_number }) => ({
    label: { tr: 'Kullanıma uygun değil', en: 'Not fit for use' },
    value: serial_number ? `${name} (${serial_number})` : name,
  }));
}

/** A correction begins with the results of the revision before it. */
export async function copyInspections(documentId: string, revision: number): Promise<void> {
  await db().raw(
    `insert into inspections
      (document_id, revision, equipment_id, result, inspection_date, next_due_date, is_added_later)
    select document_id, revision + 1, equipment_id, result, inspection_date, next_due_date, false
    from inspections where document_id = ? and revision = ?`,
    [documentId, revision - 1],
  );
}

export async function refuseIfCovering(documentId: string): Promise<void> {
  if (await table('inspections').where({ document_id: documentId }).first('revision'))
    throw Refusal.at('organizationId', 'report_covers_equipment');
}
