import type { Received } from '@mihenk/shared/contracts/contract';
import {
  JOB_STATES,
  OPEN_JOB_STATES,
  type Job,
  type JobFilters,
  type jobs,
} from '@mihenk/shared/contracts/jobs';
import type { Page } from '@mihenk/shared/contracts/list';
import { Refusal } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { table } from '../../db/database';
import { pageOfRows, whereGiven } from '../../db/listing';
import { pageAside } from '../../db/page-aside';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import { UNDATED, type JobRow } from './job-rows';
import { presentJobs } from './present-jobs';
import { whereSearchThrough } from './search-through';
import { today } from './today';

const CLOSED_STATES = JOB_STATES.slice(OPEN_JOB_STATES.length);

function isAcrossCompanies(actor: Actor, filter: JobFilters): boolean {
  return isStaff(actor.role) && !filter.organizationId && !filter.projectId;
}

export function matchingJobs(actor: Actor, filter: JobFilters): Knex.QueryBuilder {
  const query = visibleTo(actor, 'jobs');
  whereGiven(query, {
    organization_id: filter.organizationId,
    project_id: filter.projectId,
    site_id: filter.siteId,
    state: filter.state,
    sort_day: filter.plannedDate,
  });
  if (filter.method) query.where('methods', 'like', `%${filter.method}%`);
  for (const id of [filter.assigneeId, filter.mine && actor.id]) {
    if (id) query.whereIn('id', table('job_assignees').where({ account_id: id }).select('job_id'));
  }
  if (filter.open || filter.due) query.whereIn('state', OPEN_JOB_STATES);
  if (filter.open === false) query.whereIn('state', CLOSED_STATES);
  if (filter.due) query.where('sort_day', '<=', today());
  if (filter.from) query.where('sort_day', '>=', filter.from).whereNot('sort_day', UNDATED);
  if (filter.to) query.where('sort_day', '<=', filter.to);

  whereSearchThrough(query, filter.q, {
    site_id: 'sites',
    ...(!filter.projectId && { project_id: 'projects' }),
    ...(isAcrossCompanies(actor, filter) && { organization_id: 'organizations' }),
  });
  return query;
}

export async function listJobs(
  actor: Actor,
  filter: Received<typeof jobs.list, 'query'>,
): Promise<Page<Job>> {
  const order = filter.order === 'latest' ? 'desc' : 'asc';
  const query = matchingJobs(actor, filter).orderBy(
    ['sort_day', 'created_at', 'id'].map((column) => ({ column, order })),
  );
  const page = isAcrossCompanies(actor, filter)
    ? await pageAside<JobRow>(query, filter)
    : await pageOfRows(query, filter, (row: JobRow) => row);
  return { ...page, items: await presentJobs(page.items, isStaff(actor.role)) };
}

async function oneOf(query: Knex.QueryBuilder, id: string, withNotes: boolean): Promise<Job> {
  const [job] = await presentJobs(await query.where({ id }), withNotes);
  if (!job) throw new Refusal('not_found');
  return job;
}

export function getJob(actor: Actor, id: string): Promise<Job> {
  return oneOf(visibleTo(actor, 'jobs'), id, isStaff(actor.role));
}

/** For operations, which only staff reach. */
export function readJob(id: string): Promise<Job> {
  return oneOf(table('jobs'), id, true);
}
