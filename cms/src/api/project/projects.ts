import type { AnswerOf, Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type { Project, projects, ProjectStatus } from '@mihenk/shared/contracts/projects';
import { Refusal } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import { fold } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';
import { table } from '../../db/database';
import { pageOfRows, whereGiven } from '../../db/listing';
import { pageAside } from '../../db/page-aside';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import { presentProjects } from './present-projects';
import type { ProjectRow } from './project-rows';
import { whereSearchThrough } from './search-through';

export async function listProjects(
  actor: Actor,
  filter: Received<typeof projects.list, 'query'>,
): Promise<Page<Project>> {
  const query = visibleTo(actor, 'projects').orderBy('created_at', 'desc').orderBy('id', 'desc');
  whereGiven(query, {
    organization_id: filter.organizationId,
    customer_id: filter.customerId,
    code_key: filter.code && fold(filter.code),
    name: filter.name,
    status: filter.status,
  });
  // Within one company, its name would find everything.
  const acrossCompanies = isStaff(actor.role) && !filter.organizationId;
  whereSearchThrough(query, filter.q, acrossCompanies ? { organization_id: 'organizations' } : {});
  const page =
    acrossCompanies && filter.q
      ? await pageAside<ProjectRow>(query, filter)
      : await pageOfRows(query, filter, (row: ProjectRow) => row);
  return { ...page, items: await presentProjects(page.items) };
}

export async function countProjects(
  actor: Actor,
  organizationId?: string,
): Promise<AnswerOf<typeof projects.counts>> {
  const query = visibleTo(actor, 'projects');
  whereGiven(query, { organization_id: organizationId });
  const rows: { status: ProjectStatus; total: number | string }[] = await query
    .select('status')
    .count({ total: '*' })
    .groupBy('status');
  const count = (status: ProjectStatus): number =>
    Number(rows.find((row) => row.status === status)?.total ?? 0);
  return {
    total: rows.reduce((sum, { total }) => sum + Number(total), 0),
    active: count('active'),
    completed: count('completed'),
    onHold: count('on-hold'),
    other: count('other'),
  };
}

async function oneOf(query: Knex.QueryBuilder, id: string): Promise<Project> {
  const [project] = await presentProjects(await query.where({ id }));
  if (!project) throw new Refusal('not_found');
  return project;
}

export function getProject(actor: Actor, id: string): Promise<Project> {
  return oneOf(visibleTo(actor, 'projects'), id);
}

/** For operations, which only staff reach. */
export function readProject(id: string): Promise<Project> {
  return oneOf(table('projects'), id);
}

/** For the `projectId` of a form. It cannot be deleted until the transaction ends. */
export async function requireProject(id: string): Promise<ProjectRow> {
  const row = await table('projects').where({ id }).forKeyShare().first();
  if (!row) throw Refusal.at('projectId', 'unknown_reference');
  return row;
}
