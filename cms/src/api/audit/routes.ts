import { audit } from '@mihenk/shared/contracts/audit';
import { route } from '../../http/route';
import { getOrganization } from '../organization/organizations';
import { listActivity } from './list-activity';
import { listAuditEvents } from './list-audit-events';

export const auditRoutes = [
  route(audit.list, 'audit.read', ({ query }) => listAuditEvents(query)),
  route(audit.activity, 'projects.manage', async ({ user, params, query }) =>
    listActivity((await getOrganization(user, params.id)).id, query),
  ),
];
