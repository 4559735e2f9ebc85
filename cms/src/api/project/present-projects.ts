import type { JobState } from '@mihenk/shared/contracts/jobs';
import type { Project } from '@mihenk/shared/contracts/projects';
import { db } from '../../db/database';
import type { AccountRow } from '../account/accounts';
import type { ProjectRow } from './project-rows';
import { rowsById } from './rows-by-id';

async function progressOf(ids: string[]): Promise<Map<string, Project['progress']>> {
  const counts: { project_id: string; state: JobState; total: number | string }[] = await db()
    .queryBuilder()
    .from('jobs' as string)
    .whereIn('project_id', ids)
    .whereNot('state', 'cancelled')
    .select('project_id', 'state')
    .count({ total: '*' })
    .groupBy('project_id', 'state');
  const progress = new Map<string, Project['progress']>();
  for (const { project_id, state, total } of counts) {
    const sum = progress.get(project_id) ?? { total: 0, done: 0 };
    sum.total += Number(total);
    if (state === 'done') sum.done += Number(total);
    progress.set(project_id, sum);
  }
  return progress;
}

/** The same few queries for a whole page as for one project. */
export async function presentProjects(rows: ProjectRow[]): Promise<Project[]> {
  if (rows.length === 0) return [];
  const progress = await progressOf(rows.map(({ id }) => id));
  const organizations = await rowsById<{ name: string }>(
    'organizations',
    rows.map((row) => row.organization_id),
    ['name'],
  );
  const customers = await rowsById<Pick<AccountRow, 'full_name' | 'organization_id'>>(
    'accounts',
    rows.map((row) => row.customer_id),
    ['full_name', 'organization_id'],
  );

  return rows.map((row) => {
    const customer = customers.get(row.customer_id);
    // Someone who has moved to another company no longer answers for this one's project.
    const stillThere = customer?.organization_id === row.organization_id;
    return {
      id: row.id,
      organizationId: row.organization_id,
      organizationName: organizations.get(row.organization_id)?.name ?? '',
      customerId: stillThere ? row.customer_id : null,
      customerName: stillThere ? customer.full_name : null,
      code: row.code,
      name: row.name,
      status: row.status,
      startDate: row.start_date,
      endDate: row.end_date,
      description: row.description,
      progress: progress.get(row.id) ?? { total: 0, done: 0 },
      createdAt: row.created_at,
      updatedAt: row.updated_at,
    };
  });
}
