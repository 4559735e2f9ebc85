import type { Job } from '@mihenk/shared/contracts/jobs';
import { assigneesOf } from './assignees';
import { isOverdue, type JobRow } from './job-rows';
import { rowsById } from './rows-by-id';
import { today } from './today';

/** The same few queries for a whole page as for one job. */
export async function presentJobs(rows: JobRow[], withNotes: boolean): Promise<Job[]> {
  if (rows.length === 0) return [];
  const ids = (column: keyof JobRow): (string | null)[] => rows.map((row) => row[column]);
  const organizations = await rowsById<{ name: string }>('organizations', ids('organization_id'), [
    'name',
  ]);
  const projects = await rowsById<{ code: string; name: string }>('projects', ids('project_id'), [
    'code',
    'name',
  ]);
  const sites = await rowsById<{ name: string }>('sites', ids('site_id'), ['name']);
  const assignees = await assigneesOf(rows.map(({ id }) => id));
  const day = today();

  return rows.map((row) => ({
    id: row.id,
    organizationId: row.organization_id,
    organizationName: organizations.get(row.organization_id)?.name ?? '',
    projectId: row.project_id,
    projectCode: projects.get(row.project_id)?.code ?? '',
    projectName: projects.get(row.project_id)?.name ?? '',
    siteId: row.site_id,
    siteName: sites.get(row.site_id)?.name ?? null,
    title: row.title,
    methods: row.methods.split(',').filter(Boolean) as Job['methods'],
    assignees: assignees.get(row.id) ?? [],
    plannedDate: row.planned_date,
    state: row.state,
    isOverdue: isOverdue(row, day),
    description: row.description,
    ...(withNotes && { notes: row.notes }),
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  }));
}
