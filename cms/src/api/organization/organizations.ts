import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import type { Organization } from '@mihenk/shared/contracts/organizations';
import { Refusal } from '@mihenk/shared/errors';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { table } from '../../db/database';
import { pageOfRows, searchText, whereSearch } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';

interface OrganizationRow {
  id: string;
  name: string;
  search_text: string;
  sort_key: string;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    organizations: OrganizationRow;
  }
}

export function nameColumns(
  name: string,
): Pick<OrganizationRow, 'name' | 'search_text' | 'sort_key'> {
  return { name, search_text: searchText(name), sort_key: sortKey(name) };
}

function present(row: OrganizationRow): Organization {
  return { id: row.id, name: row.name, createdAt: row.created_at, updatedAt: row.updated_at };
}

export function listOrganizations(actor: Actor, filter: ListQuery): Promise<Page<Organization>> {
  const query = visibleTo(actor, 'organizations').orderBy(['sort_key', 'id']);
  whereSearch(query, ['search_text'], filter.q);
  return pageOfRows(query, filter, present);
}

export async function getOrganization(actor: Actor, id: string): Promise<Organization> {
  const row: OrganizationRow | undefined = await visibleTo(actor, 'organizations')
    .where({ id })
    .first();
  if (!row) throw new Refusal('not_found');
  return present(row);
}

/** For the `organizationId` of a form that staff send. */
export async function requireOrganization(id: string): Promise<void> {
  if (!(await table('organizations').where({ id }).first()))
    throw Refusal.at('organizationId', 'unknown_reference');
}
