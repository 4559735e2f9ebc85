import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type { Site, sites } from '@mihenk/shared/contracts/sites';
import { Refusal } from '@mihenk/shared/errors';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { table } from '../../db/database';
import { pageOfRows, searchText, whereGiven, whereSearch } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';

interface SiteRow {
  id: string;
  organization_id: string;
  name: string;
  address: string | null;
  search_text: string;
  sort_key: string;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    sites: SiteRow;
  }
}

export type SiteFields = Received<typeof sites.create, 'body'>;

export function siteColumns({
  organizationId,
  name,
  address = null,
}: SiteFields): Omit<SiteRow, 'id' | 'created_at' | 'updated_at'> {
  return {
    organization_id: organizationId,
    name,
    address,
    search_text: searchText(name, address),
    sort_key: sortKey(name),
  };
}

export function presentSite(row: SiteRow): Site {
  return {
    id: row.id,
    organizationId: row.organization_id,
    name: row.name,
    address: row.address,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export function listSites(
  actor: Actor,
  filter: Received<typeof sites.list, 'query'>,
): Promise<Page<Site>> {
  const query = visibleTo(actor, 'sites').orderBy(['sort_key', 'id']);
  whereGiven(query, { organization_id: filter.organizationId });
  whereSearch(query, ['search_text'], filter.q);
  return pageOfRows(query, filter, presentSite);
}

export async function getSite(actor: Actor, id: string): Promise<Site> {
  const row: SiteRow | undefined = await visibleTo(actor, 'sites').where({ id }).first();
  if (!row) throw new Refusal('not_found');
  return presentSite(row);
}

/** For the `siteId` of a form. Another company's site gets the same answer as none. */
export async function requireSite(id: string, organizationId: string): Promise<Site> {
  const row = await table('sites')
    .where({ id, organization_id: organizationId })
    .forKeyShare()
    .first();
  if (!row) throw Refusal.at('siteId', 'site_elsewhere');
  return presentSite(row);
}
