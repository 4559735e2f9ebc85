import type { AuditAction } from '@mihenk/shared/audit-actions';
import type { AuditEvent } from '@mihenk/shared/contracts/audit';
import { table } from '../../db/database';
import { currentActor } from '../../runtime/request-context';
import { organizationOf } from './organization-of';

export interface AuditRow {
  id: number | string;
  action: AuditAction;
  actor_id: string | null;
  record_type: string;
  record_id: string;
  organization_id: string | null;
  details: string;
  created_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    audit_events: AuditRow;
  }
}

/**
 * Called in the transaction of the change that it records. People are named by id alone, so that
 * erasing someone leaves the log whole.
 */
export async function recordAudit(
  action: AuditAction,
  recordId: string,
  details: AuditEvent['details'] = {},
): Promise<void> {
  const type = action.slice(0, action.indexOf('.'));
  await table('audit_events').insert({
    action,
    actor_id: currentActor()?.id ?? null,
    record_type: type,
    record_id: recordId,
    organization_id: organizationOf(action, type, recordId),
    details: JSON.stringify(details),
    // Not `now()`, which the demo sets back: the log is listed and indexed in the order written.
    created_at: new Date().toISOString(),
  });
}
