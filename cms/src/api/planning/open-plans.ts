import { OPEN_JOB_STATES } from '@mihenk/shared/contracts/jobs';
import type { DueItem } from '@mihenk/shared/contracts/planning';
import type { Knex } from 'knex';
import { db } from '../../db/database';

type PlannedJob = NonNullable<DueItem['job']>;

/**
 * The items of open jobs. Once an item's new report is out, its job no longer counts: one that
 * nobody closed must not make next year's inspection look planned.
 */
function openPlans(): Knex.QueryBuilder {
  const inspectedSince = db()
    .from('equipment as item')
    .join('document_revisions as report', 'report.document_id', 'item.document_id')
    .whereRaw('item.id = job_equipment.equipment_id and report.revision = 1')
    .whereRaw('report.released_at > job_equipment.created_at')
    .whereRaw('item.last_inspection_date >= job_equipment.created_on')
    .select('item.id');
  return db()
    .from('jobs')
    .join('job_equipment', 'job_equipment.job_id', 'jobs.id')
    .whereIn('jobs.state', OPEN_JOB_STATES)
    .whereNotExists(inspectedSince);
}

export function plannedIds(): Knex.QueryBuilder {
  return openPlans().select('job_equipment.equipment_id');
}

/** By item. Of two jobs, as after one is reopened, the earlier. */
export async function plannedJobsOf(ids: string[]): Promise<Map<string, PlannedJob>> {
  const rows: (PlannedJob & { equipmentId: string })[] = await openPlans()
    .whereIn('job_equipment.equipment_id', ids)
    .orderBy('jobs.sort_day', 'desc')
    .select({
      equipmentId: 'job_equipment.equipment_id',
      id: 'jobs.id',
      title: 'jobs.title',
      plannedDate: 'jobs.planned_date',
    });
  return new Map(rows.map(({ equipmentId, ...job }) => [equipmentId, job]));
}
