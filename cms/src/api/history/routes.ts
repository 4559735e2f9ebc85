import { history } from '@mihenk/shared/contracts/history';
import { route, type Route } from '../../http/route';
import { listDeleted, listEntries, readVersion } from './entries';
import { restoreVersion } from './restore-version';

export const historyRoutes: Route[] = [
  route(history.list, 'content.manage', ({ query }) => listEntries(query)),
  route(history.deleted, 'content.manage', ({ query }) => listDeleted(query)),
  route(history.get, 'content.manage', ({ params }) => readVersion(params.id)),
  route(history.restore, 'content.manage', ({ params, user, body }) =>
    restoreVersion(params.id, user.role, body),
  ),
];
