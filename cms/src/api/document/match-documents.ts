import { DOCUMENT_STATUSES, type DocumentFilters } from '@mihenk/shared/contracts/documents';
import { startOfDay } from '@mihenk/shared/dates';
import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { whereGiven, type Read } from '../../db/listing';
import { readAside, type Reach } from '../../db/read-aside';
import { readPrepared } from '../../db/read-prepared';
import { visibleTo } from '../../db/scope';
import { config } from '../../runtime/current-config';
import type { Actor } from '../../runtime/request-context';
import { whereNew } from './new-marks';
import { numberKey } from './report-number';
import { applySearch } from './search-documents';

/** Word for word the condition of the index `documents_awaiting`, or SQLite would not use it. */
const AWAITING = "(status = 'draft' or newest_revision > released_revision)";

export interface Match {
  /** On `documents` alone, in no order. */
  query: Knex.QueryBuilder;
  reach: Reach;
  /** Runs a query that was derived from it, off the event loop if it may be slow. */
  read: Read;
}

/** To a customer, a document is as old as its latest release. */
function dateColumn(actor: Actor): string {
  return isStaff(actor.role) ? 'documents.created_at' : 'documents.released_at';
}

export function newestFirst(actor: Actor, query: Knex.QueryBuilder): Knex.QueryBuilder {
  return query.orderBy(dateColumn(actor), 'desc').orderBy('documents.id', 'desc');
}

/** A customer's archive is shown only when it is asked for. */
export function withUsualStatus(actor: Actor, filter: DocumentFilters): DocumentFilters {
  return isStaff(actor.role) ? filter : { ...filter, status: filter.status ?? 'final' };
}

export function whereAwaiting(query: Knex.QueryBuilder, isAwaiting: boolean): Knex.QueryBuilder {
  return query.whereRaw(isAwaiting ? AWAITING : `${AWAITING} is not true`);
}

function reachOf(actor: Actor, filter: DocumentFilters): Reach {
  const owner = filter.organizationId ?? filter.projectId ?? filter.jobId ?? filter.customerId;
  return isStaff(actor.role) && !owner ? 'everyone' : 'company';
}

/** Where every list, count and ZIP of documents begins. */
export async function matchDocuments(
  actor: Actor,
  filter: DocumentFilters,
  query = visibleTo(actor, 'documents'),
): Promise<Match> {
  whereGiven(query, {
    'documents.organization_id': filter.organizationId,
    'documents.project_id': filter.projectId,
    'documents.job_id': filter.jobId,
    'documents.customer_id': filter.customerId,
    'documents.type': filter.type,
    'documents.method': filter.method,
  });
  // Written out: with a partial index on it, SQLite would plan anew for every bound value.
  const status = DOCUMENT_STATUSES.find((known) => known === filter.status);
  if (status) query.whereRaw(`documents.status = '${status}'`);
  if (filter.reportNumber) query.where('documents.number_key', numberKey(filter.reportNumber));
  const dayStart = (day: string, daysLater: number): string =>
    startOfDay(config().timeZone, day, daysLater).toISOString();
  if (filter.from) query.where(dateColumn(actor), '>=', dayStart(filter.from, 0));
  if (filter.to) query.where(dateColumn(actor), '<', dayStart(filter.to, 1));
  if (filter.isNew !== undefined) whereNew(query, actor, filter.isNew);
  // A customer is not to learn that a correction is on its way.
  if (filter.awaitingRelease !== undefined && isStaff(actor.role))
    whereAwaiting(query, filter.awaitingRelease);

  const reach = reachOf(actor, filter);
  await applySearch(query, filter.q, reach);
  const isQuick = !isStaff(actor.role) && !filter.q;
  const read: Read = (derived) => (isQuick ? readPrepared(derived) : readAside(derived, reach));
  return { query, reach, read };
}
