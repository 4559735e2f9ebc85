import type { AuditedType } from '@mihenk/shared/audit-actions';
import type { audit, AuditEvent } from '@mihenk/shared/contracts/audit';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import { startOfDay } from '@mihenk/shared/dates';
import { db, table } from '../../db/database';
import { pageOfRows, whereGiven, whereSearch } from '../../db/listing';
import { config } from '../../runtime/current-config';
import type { AuditRow } from './record-audit';

/** The table and column that name a record. Content is named in the event's own details. */
const NAMES: Partial<Record<AuditedType, [table: string, column: string]>> = {
  account: ['accounts', 'full_name'],
  organization: ['organizations', 'name'],
  document: ['documents', 'name'],
};

async function namesOf(ids: string[]): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const [source, column] of Object.values(NAMES)) {
    const rows: { id: string; name: string }[] = await db()(source)
      .whereIn('id', ids)
      .select('id', { name: column });
    for (const { id, name } of rows) names.set(id, name);
  }
  return names;
}

function present(row: AuditRow, names: Map<string, string>): AuditEvent {
  const details = JSON.parse(row.details) as AuditEvent['details'];
  return {
    id: String(row.id),
    action: row.action,
    actorId: row.actor_id,
    actorName: names.get(row.actor_id ?? '') ?? null,
    recordType: row.record_type as AuditedType,
    recordId: row.record_id,
    recordName:
      names.get(row.record_id) ?? (typeof details.title === 'string' ? details.title : null),
    details,
    createdAt: row.created_at,
  };
}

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

  const page = await pageOfRows(query, filter, (row: AuditRow) => row);
  const names = await namesOf(page.items.flatMap((row) => [row.record_id, row.actor_id ?? '']));
  return { ...page, items: page.items.map((row) => present(row, names)) };
}
