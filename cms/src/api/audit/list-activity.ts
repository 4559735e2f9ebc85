import type { AuditEvent } from '@mihenk/shared/contracts/audit';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { table } from '../../db/database';
import { pageOfEvents } from './page-of-events';

export function listActivity(organizationId: string, paging: ListQuery): Promise<Page<AuditEvent>> {
  const query = table('audit_events').where({ organization_id: organizationId });
  return pageOfEvents(query.orderBy('id', 'desc'), paging);
}
