import type { Equipment } from '@mihenk/shared/contracts/equipment';
import { daysBetween } from '@mihenk/shared/dates';
import { stateOf } from '@mihenk/shared/equipment/state';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import { today } from '../project/today';
import type { EquipmentRow } from './equipment-rows';

export interface NamedEquipment extends EquipmentRow {
  organization_name: string;
  site_name: string | null;
  type_name: string | null;
  type_name_en: string | null;
}

export const SITE_NAME = '(select name from sites where id = equipment.site_id)';

/** By subqueries rather than joins, which a list's count would have to pay for too. */
export function withNames(query: Knex.QueryBuilder): Knex.QueryBuilder {
  return query.select(
    db().raw(`equipment.*, ${SITE_NAME} as site_name,
      (select name from organizations where id = equipment.organization_id) as organization_name,
      (select name from equipment_types where id = equipment.type_id) as type_name,
      (select name_en from equipment_types where id = equipment.type_id) as type_name_en`),
  );
}

type Report = NonNullable<Equipment['currentReport']>;

async function currentReports(actor: Actor, rows: EquipmentRow[]): Promise<Map<string, Report>> {
  const ids = [...new Set(rows.flatMap((row) => row.document_id ?? []))];
  if (ids.length === 0) return new Map();
  const reports: Report[] = await visibleTo(actor, 'documents')
    .joinRaw(
      `join document_revisions as revisions
        on revisions.document_id = documents.id and revisions.revision = documents.released_revision`,
    )
    .whereIn('documents.id', ids)
    .select({ documentId: 'documents.id', name: 'name', reportNumber: 'report_number' });
  return new Map(reports.map((report) => [report.documentId, report]));
}

export async function presentEquipment(actor: Actor, rows: NamedEquipment[]): Promise<Equipment[]> {
  const reports = await currentReports(actor, rows);
  const day = today();
  return rows.map((row) => ({
    id: row.id,
    organizationId: row.organization_id,
    organizationName: row.organization_name,
    siteId: row.site_id,
    site: row.site_name,
    typeId: row.type_id,
    type: row.type_name,
    typeEn: row.type_name_en,
    name: row.name,
    serialNumber: row.serial_number,
    maker: row.maker,
    year: row.year,
    capacity: row.capacity,
    intervalMonths: row.interval_months,
    lastInspectionDate: row.last_inspection_date,
    nextDueDate: row.next_due_date,
    daysLeft: row.next_due_date ? daysBetween(day, row.next_due_date) : null,
    status: row.status,
    state: stateOf({ status: row.status, result: row.result, nextDueDate: row.next_due_date }, day),
    result: row.result,
    currentReport: reports.get(row.document_id ?? '') ?? null,
    labelCode: row.label_code,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  }));
}
