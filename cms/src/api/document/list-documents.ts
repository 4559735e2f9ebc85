import type { Document, DocumentFilters } from '@mihenk/shared/contracts/documents';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { isStaff } from '@mihenk/shared/permissions';
import { db } from '../../db/database';
import { countOf, totalOf } from '../../db/listing';
import type { Actor } from '../../runtime/request-context';
import {
  presentDocument,
  withRevision,
  type DocumentWithRevision,
  type StaffRevision,
} from './documents';
import { matchDocuments, newestFirst, withUsualStatus, type Match } from './match-documents';
import { matchWithdrawn, presentWithdrawn } from './withdrawn-documents';

/** The slice is cut first, so that only its rows are joined. A bound limit would void the kept plan. */
export function readMatches(
  actor: Actor,
  { query, read }: Match,
  { limit, offset = 0, forStaff }: { limit: number; offset?: number; forStaff?: StaffRevision },
): Promise<DocumentWithRevision[]> {
  const ids = newestFirst(actor, query.clone().select('documents.id'))
    .limit(limit, { skipBinding: true })
    .offset(offset);
  return read(
    newestFirst(
      actor,
      withRevision(actor, db()('documents').whereIn('documents.id', ids), forStaff),
    ),
  );
}

export async function listDocuments(
  actor: Actor,
  filter: DocumentFilters & ListQuery,
): Promise<Page<Document>> {
  const { page, pageSize } = filter;
  const isWithdrawn = !isStaff(actor.role) && filter.status === 'suspended';
  const match = await (isWithdrawn ? matchWithdrawn : matchDocuments)(
    actor,
    withUsualStatus(actor, filter),
  );
  const rows = await readMatches(actor, match, { limit: pageSize, offset: (page - 1) * pageSize });
  const total = await totalOf(filter, rows.length, () => countOf(match.query, match.read));
  return {
    items: rows.map(isWithdrawn ? presentWithdrawn : presentDocument),
    total,
    page,
    pageSize,
  };
}

/** The newest few, without the cost of counting the rest. */
export async function findDocuments(
  actor: Actor,
  filter: DocumentFilters,
  limit: number,
): Promise<Document[]> {
  const match = await matchDocuments(actor, withUsualStatus(actor, filter));
  return (await readMatches(actor, match, { limit })).map(presentDocument);
}
