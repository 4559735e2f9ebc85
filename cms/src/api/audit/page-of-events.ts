import type { AuditedType } from '@mihenk/shared/audit-actions';
import type { AuditEvent } from '@mihenk/shared/contracts/audit';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { pageAside } from '../../db/page-aside';
import type { AuditRow } from './record-audit';

/** The table and column that name a record. Content is named in the event's own details. */
const NAMES: Partial<Record<AuditedType, [table: string, column: string]>> = {
  account: ['accounts', 'full_name'],
  organization: ['organizations', 'name'],
  project: ['projects', 'name'],
  job: ['jobs', 'title'],
  request: ['requests', 'reference'],
  chat: ['chats', 'name'],
  mail: ['outbox_mails', 'subject'],
  document: ['documents', 'name'],
  equipment: ['equipment', 'name'],
  finding: ['findings', 'text'],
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

export async function pageOfEvents(
  query: Knex.QueryBuilder,
  paging: ListQuery,
): Promise<Page<AuditEvent>> {
  const page = await pageAside<AuditRow>(query, paging);
  const names = await namesOf(page.items.flatMap((row) => [row.record_id, row.actor_id ?? '']));
  return { ...page, items: page.items.map((row) => present(row, names)) };
}
