import type { Coverage, Inspection } from '@mihenk/shared/contracts/inspections';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { db, table } from '../../db/database';
import { pageOfRows } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import type { DocumentRow, RevisionRow } from '../document/document-rows';
import { findDocument } from '../document/documents';
import { standingOf } from '../document/revisions';
import { findItem } from './equipment';
import type { EquipmentRow, InspectionRow } from './equipment-rows';
import { SITE_NAME } from './present-equipment';

type Said = Pick<Inspection, 'equipmentId' | 'result' | 'inspectionDate' | 'nextDueDate'>;

export function presentSaid(row: InspectionRow): Said {
  return {
    equipmentId: row.equipment_id,
    result: row.result,
    inspectionDate: row.inspection_date,
    nextDueDate: row.next_due_date,
  };
}

type CoveredRow = InspectionRow &
  Pick<EquipmentRow, 'name' | 'serial_number' | 'interval_months'> & { site: string | null };

export async function getCoverage(actor: Actor, documentId: string): Promise<Coverage> {
  const { revision, released_revision, updated_at } = await findDocument(actor, documentId);
  const rows: CoveredRow[] = await table('inspections')
    .join('equipment', 'equipment.id', 'equipment_id')
    .where('inspections.document_id', documentId)
    .where({ revision })
    .select(db().raw(`inspections.*, name, serial_number, interval_months, ${SITE_NAME} as site`))
    .orderBy(['sort_key', 'equipment.id']);
  const items = rows.map((row) => ({
    ...presentSaid(row),
    name: row.name,
    serialNumber: row.serial_number,
    site: row.site,
    intervalMonths: row.interval_months,
    isFrozen: revision === released_revision && !row.is_added_later,
  }));
  return { documentId, revision, updatedAt: updated_at, items };
}

type HistoryRow = InspectionRow &
  Pick<DocumentRow, 'name' | 'status' | 'released_revision'> &
  Pick<RevisionRow, 'report_number' | 'released_at' | 'withdrawn_at'>;

export async function listInspections(
  actor: Actor,
  id: string,
  paging: ListQuery,
): Promise<Page<Inspection>> {
  const item = await findItem(actor, id);
  const query = visibleTo(actor, 'inspections')
    .joinRaw(
      `join documents as reports on reports.id = inspections.document_id
      join document_revisions as revisions
        on revisions.document_id = reports.id and revisions.revision = inspections.revision`,
    )
    .where('equipment_id', id)
    .select('inspections.*', 'name', 'status', 'released_revision', 'report_number')
    .select('revisions.released_at', 'revisions.withdrawn_at')
    .orderByRaw(
      'inspection_date desc, reports.created_at desc, reports.id, inspections.revision desc',
    );
  return pageOfRows(query, paging, (row: HistoryRow): Inspection => {
    const state = row.released_at ? standingOf(row, row) : 'draft';
    return {
      ...presentSaid(row),
      documentId: row.document_id,
      documentName: row.name,
      reportNumber: row.report_number,
      revision: row.revision,
      state,
      isCurrent: state === 'valid' && row.document_id === item.document_id,
      releasedAt: row.released_at,
    };
  });
}
