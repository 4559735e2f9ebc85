import { audit } from '@mihenk/shared/contracts/audit';
import { route } from '../../http/route';
import { listAuditEvents } from './list-audit-events';

export const auditRoutes = [route(audit.list, 'audit.read', ({ query }) => listAuditEvents(query))];
