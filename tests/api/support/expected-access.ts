import { LISTS } from '@mihenk/shared/content/lists';
import { admins, anyone, editors, leads, managers, signedIn, staff } from './access/answers';
import * as chats from './access/chats';
import * as documents from './access/documents';
import * as equipment from './access/equipment';
import * as findings from './access/findings';
import * as imports from './access/imports';
import * as planning from './access/planning';
import * as projects from './access/projects';
import * as requests from './access/requests';

export const DOMAINS = [
  projects,
  documents,
  requests,
  chats,
  equipment,
  findings,
  imports,
  planning,
];

export const EXPECTED = {
  'GET /openapi.json': anyone(200),

  'GET /auth/session': anyone(200),
  'GET /auth/me': signedIn(200),
  'POST /auth/setup': anyone(400),
  'POST /auth/login': anyone(400),
  'POST /auth/logout': anyone(204),
  'POST /auth/register': anyone(400),
  'POST /auth/confirm-email': anyone(400),
  'POST /auth/forgot-password': anyone(400),
  'POST /auth/inspect-link': anyone(400),
  'POST /auth/reset-password': anyone(400),
  'POST /auth/accept-invitation': anyone(400),
  'POST /auth/2fa/verify': anyone(400),
  'POST /auth/2fa/setup': signedIn(200),
  'POST /auth/2fa/enable': signedIn(400),
  'POST /auth/2fa/disable': signedIn(409),
  'GET /auth/2fa/recovery-codes': signedIn(200),
  'POST /auth/2fa/recovery-codes': signedIn(409),

  'PATCH /profile': signedIn(200),
  'POST /profile/password': signedIn(400),
  'GET /profile/sessions': signedIn(200),
  'DELETE /profile/sessions': signedIn(204),
  'DELETE /profile/sessions/{id}': signedIn(404),

  'GET /users': admins(200),
  'POST /users': admins(400),
  'GET /users/{id}': admins(200),
  'PATCH /users/{id}': admins(200),
  'DELETE /users/{id}': admins(204),
  'POST /users/{id}/access-link': admins(200),
  'POST /users/{id}/reset-two-factor': admins(200),

  'GET /customers': managers(200),
  'POST /customers': managers(400),
  'GET /customers/counts': managers(200),
  'GET /customers/{id}': managers(200),
  'PATCH /customers/{id}': managers(200),
  'DELETE /customers/{id}': managers(204),
  'GET /customers/{id}/likely-organizations': managers(200),
  'POST /customers/{id}/approve': managers(200),
  'POST /customers/{id}/reject': managers(204),
  'POST /customers/{id}/access-link': managers(200),
  'POST /customers/{id}/reset-two-factor': admins(200),

  'GET /colleagues': leads(200),
  'POST /colleagues': leads(400),
  'DELETE /colleagues/{id}': leads(204, 404),

  ...Object.fromEntries(
    Object.values(LISTS).flatMap(({ name: list }) => [
      [`GET /content/${list}`, editors(200)],
      [`POST /content/${list}`, editors(400)],
      [`GET /content/${list}/{id}`, editors(404)],
      [`PATCH /content/${list}/{id}`, editors(404)],
      [`DELETE /content/${list}/{id}`, editors(404)],
    ]),
  ),
  'GET /sample-content': editors(200),
  'GET /settings': editors(200),
  'PATCH /settings': editors(200),
  'POST /content/menu-items/{id}/move': editors(400),
  'GET /content/items/{id}/schedule': editors(404),
  'PUT /content/items/{id}/schedule': editors(404),
  'GET /schedules': editors(200),
  'POST /previews': editors(400),

  'GET /history': editors(200),
  'GET /history/{id}': editors(404),
  'POST /history/{id}/restore': editors(404),
  'GET /deleted-content': editors(200),

  'GET /media': editors(200),
  'POST /media': editors(400),
  'GET /media/{id}': editors(404),
  'PATCH /media/{id}': editors(404),
  'DELETE /media/{id}': editors(404),
  'POST /media/bulk-delete': editors(400),

  'GET /site-build': staff(200),
  'POST /site-build': editors(202),
  'POST /site-build/webhook': anyone(401),

  'GET /outbox': admins(200),
  'GET /outbox/status': admins(200),
  'POST /outbox/test': admins(202),
  'POST /outbox/{id}/retry': admins(404),
  'GET /audit-events': admins(200),

  ...Object.assign({}, ...DOMAINS.map(({ expected }) => expected)),
};
