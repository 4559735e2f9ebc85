import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import {
  NO_OWNER,
  type InboxRequest,
  type RequestFilter,
  type requests,
} from '@mihenk/shared/contracts/requests';
import { startOfDay } from '@mihenk/shared/dates';
import { OPEN_STATES } from '@mihenk/shared/requests';
import type { Knex } from 'knex';
import { pageOfRows, totalOf, whereGiven, whereSearch } from '../../../db/listing';
import { readAside } from '../../../db/read-aside';
import { config } from '../../../runtime/current-config';
import { presentRequest, withNames, type NamedRequest } from '../request-rows';

export function requestsMatching(filter: RequestFilter): Knex.QueryBuilder {
  const { kind, state, isOpen, urgency, ownerId, organizationId, email, from, to } = filter;
  const { timeZone } = config();
  const direction = filter.order === 'oldest' ? 'asc' : 'desc';
  const rows = withNames().orderBy('created_at', direction).orderBy('id', direction);
  whereGiven(rows, { kind, state, urgency, email, organization_id: organizationId });
  if (!state) rows.whereNot('state', 'spam');
  if (isOpen === true) rows.whereIn('state', OPEN_STATES);
  if (isOpen === false) rows.whereNotIn('state', OPEN_STATES);
  if (ownerId) rows.where({ owner_id: ownerId === NO_OWNER ? null : ownerId });
  if (from) rows.where('created_at', '>=', startOfDay(timeZone, from).toISOString());
  if (to) rows.where('created_at', '<', startOfDay(timeZone, to, 1).toISOString());
  whereSearch(rows, ['search_text'], filter.q);
  return rows;
}

export async function listRequests(
  query: Received<typeof requests.list, 'query'>,
): Promise<Page<InboxRequest>> {
  const matching = requestsMatching(query);
  if (!query.q) return pageOfRows(matching, query, presentRequest);

  // A search may read every message, and must hold up nobody meanwhile.
  const { page, pageSize } = query;
  const rows = await readAside<NamedRequest>(
    matching
      .clone()
      .limit(pageSize)
      .offset((page - 1) * pageSize),
  );
  const total = await totalOf(query, rows.length, async () => {
    const [counted] = await readAside<{ total: number | string }>(
      matching.clearSelect().clearOrder().count({ total: '*' }),
    );
    return Number(counted?.total);
  });
  return { items: rows.map(presentRequest), total, page, pageSize };
}
