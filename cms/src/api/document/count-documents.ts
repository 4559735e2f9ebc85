import type { CountFilters, Document, DocumentCounts } from '@mihenk/shared/contracts/documents';
import { isStaff } from '@mihenk/shared/permissions';
import { countOf } from '../../db/listing';
import type { Actor } from '../../runtime/request-context';
import { matchDocuments, whereAwaiting } from './match-documents';
import { whereNew } from './new-marks';
import { matchWithdrawn } from './withdrawn-documents';

export async function countDocuments(
  actor: Actor,
  filter: CountFilters = {},
): Promise<DocumentCounts> {
  const { query, read } = await matchDocuments(actor, filter);
  const rows = await read<{ status: Document['status']; total: number | string }>(
    query.clone().select('status').count({ total: '*' }).groupBy('status'),
  );
  const counts = { draft: 0, final: 0, suspended: 0, archived: 0 };
  for (const { status, total } of rows) counts[status] = Number(total);

  if (!isStaff(actor.role)) {
    const unopened = await countOf(whereNew(query, actor, true), read);
    const suspended = await countOf((await matchWithdrawn(actor, filter)).query, read);
    return { ...counts, suspended, total: counts.final, awaitingRelease: 0, new: unopened };
  }
  return {
    ...counts,
    total: Object.values(counts).reduce((sum, count) => sum + count),
    awaitingRelease: await countOf(whereAwaiting(query, true), read),
    new: 0,
  };
}
