import { organizations } from '@mihenk/shared/contracts/organizations';
import { route } from '../../http/route';
import { createOrganization } from './operations/create-organization';
import { updateOrganization } from './operations/update-organization';
import { getOrganization, listOrganizations } from './organizations';

export const organizationRoutes = [
  route(organizations.list, 'organizations.read', ({ user, query }) =>
    listOrganizations(user, query),
  ),
  route(organizations.get, 'organizations.read', ({ user, params }) =>
    getOrganization(user, params.id),
  ),
  route(organizations.create, 'organizations.manage', ({ body }) => createOrganization(body.name)),
  route(organizations.update, 'organizations.manage', ({ user, params, body }) =>
    updateOrganization(user, params.id, body),
  ),
];
