import type { AuditAction } from '@mihenk/shared/audit-actions';
import type { AuditEvent } from '@mihenk/shared/contracts/audit';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { db, table } from '../../db/database';
import { pageOfEvents } from './page-of-events';

const OWNED = ['accounts', 'projects', 'jobs', 'documents', 'requests'];

/** Managers read this too. Sign-ins, passwords and second factors stay in the admins' log. */
const OF_PEOPLE: AuditAction[] = [
  'account.approved',
  'account.invited',
  'account.invitationAccepted',
];

export function listActivity(organizationId: string, paging: ListQuery): Promise<Page<AuditEvent>> {
  const records = table('organizations')
    .select('id')
    .where('id', organizationId)
    .unionAll(
      OWNED.map((name) => db()(name).select('id').where('organization_id', organizationId)),
    );
  const query = table('audit_events')
    .whereIn('record_id', records)
    .where((told) => told.whereNot('record_type', 'account').orWhereIn('action', OF_PEOPLE))
    .orderBy('id', 'desc');
  return pageOfEvents(query, paging);
}
