import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type {
  Organization,
  OrganizationFields,
  organizations,
} from '@mihenk/shared/contracts/organizations';
import { Refusal } from '@mihenk/shared/errors';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { table } from '../../db/database';
import { pageOfRows, searchText, whereGiven, whereSearch } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';

interface OrganizationRow {
  id: string;
  name: string;
  tax_office: string | null;
  tax_number: string | null;
  address: string | null;
  search_text: string;
  details_search_text: string;
  sort_key: string;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    organizations: OrganizationRow;
  }
}

export function organizationColumns(
  fields: OrganizationFields,
): Omit<OrganizationRow, 'id' | 'created_at' | 'updated_at'> {
  const { name, taxOffice = null, taxNumber = null, address = null } = fields;
  return {
    name,
    tax_office: taxOffice,
    tax_number: taxNumber,
    address,
    search_text: searchText(name),
    details_search_text: searchText(taxNumber?.replaceAll(' ', ''), taxOffice, address),
    sort_key: sortKey(name),
  };
}

export function presentOrganization(row: OrganizationRow): Organization {
  return {
    id: row.id,
    name: row.name,
    taxOffice: row.tax_office,
    taxNumber: row.tax_number,
    address: row.address,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export function listOrganizations(
  actor: Actor,
  filter: Received<typeof organizations.list, 'query'>,
): Promise<Page<Organization>> {
  const query = visibleTo(actor, 'organizations').orderBy(['sort_key', 'id']);
  whereGiven(query, {
    search_text: filter.name && searchText(filter.name),
    tax_number: filter.taxNumber,
  });
  whereSearch(query, ['search_text', 'details_search_text'], filter.q);
  return pageOfRows(query, filter, presentOrganization);
}

export async function getOrganization(actor: Actor, id: string): Promise<Organization> {
  const row: OrganizationRow | undefined = await visibleTo(actor, 'organizations')
    .where({ id })
    .first();
  if (!row) throw new Refusal('not_found');
  return presentOrganization(row);
}

/**
 * For the `organizationId` of a form that staff send. Within a transaction, it also keeps the
 * organization from being deleted before the new record points at it.
 */
export async function requireOrganization(id: string): Promise<void> {
  if (!(await table('organizations').where({ id }).forKeyShare().first('id')))
    throw Refusal.at('organizationId', 'unknown_reference');
}
