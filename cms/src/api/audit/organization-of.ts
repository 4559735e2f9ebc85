import type { AuditAction } from '@mihenk/shared/audit-actions';
import type { Knex } from 'knex';
import { db } from '../../db/database';

/** By kind of record, or by action: sign-ins and passwords are no part of a company's activity. */
const TABLES: Partial<Record<string, string>> = {
  project: 'projects',
  job: 'jobs',
  document: 'documents',
  request: 'requests',
  equipment: 'equipment',
  finding: 'findings',
  'account.approved': 'accounts',
  'account.invited': 'accounts',
  'account.invitationAccepted': 'accounts',
};

/** Whose activity an event belongs to. A record just deleted is known by its event before. */
export function organizationOf(
  action: AuditAction,
  type: string,
  recordId: string,
): string | Knex.Raw | null {
  if (type === 'organization') return recordId;
  const name = TABLES[action] ?? TABLES[type];
  if (!name) return null;
  return db().raw(
    `coalesce(
      (select organization_id from ?? where id = ?),
      (select organization_id from audit_events where record_id = ? order by id desc limit 1))`,
    [name, recordId, recordId],
  );
}
