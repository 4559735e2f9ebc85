import type { audit, AuditEvent } from '@mihenk/shared/contracts/audit';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import { startOfDay } from '@mihenk/shared/dates';
import { table } from '../../db/database';
import { whereGiven, whereSearch } from '../../db/listing';
import { config } from '../../runtime/current-config';
import { pageOfEvents } from './page-of-events';

export async function listAuditEvents(
  filter: Received<typeof audit.list, 'query'>,
): Promise<Page<AuditEvent>> {
  const { timeZone } = config();
  const query = table('audit_events').orderBy('id', 'desc');
  whereGiven(query, {
    action: filter.action,
    actor_id: filter.actorId,
    record_type: filter.recordType,
    record_id: filter.recordId,
  });
  if (filter.from) query.where('created_at', '>=', startOfDay(timeZone, filter.from).toISOString());
  if (filter.to) query.where('created_at', '<', startOfDay(timeZone, filter.to, 1).toISOString());
  if (filter.q) {
    const people = table('accounts').select('id');
    whereSearch(people, ['search_text'], filter.q);
    query.where((either) => either.whereIn('actor_id', people).orWhereIn('record_id', people));
  }

  return pageOfEvents(query, filter);
}
