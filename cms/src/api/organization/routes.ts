import { contacts } from '@mihenk/shared/contracts/contacts';
import { organizations } from '@mihenk/shared/contracts/organizations';
import { sites } from '@mihenk/shared/contracts/sites';
import { route } from '../../http/route';
import { listContacts } from './contacts';
import { holdingsOf } from './holdings';
import { createContact } from './operations/create-contact';
import { createOrganizationOnce } from './operations/create-organization';
import { createSite } from './operations/create-site';
import { deleteContact } from './operations/delete-contact';
import { deleteOrganization } from './operations/delete-organization';
import { deleteSite } from './operations/delete-site';
import { updateContact } from './operations/update-contact';
import { updateOrganization } from './operations/update-organization';
import { updateSite } from './operations/update-site';
import { getOrganization, listOrganizations } from './organizations';
import { getSite, listSites } from './sites';

export const organizationRoutes = [
  route(organizations.list, 'organizations.read', ({ user, query }) =>
    listOrganizations(user, query),
  ),
  route(organizations.get, 'organizations.read', ({ user, params }) =>
    getOrganization(user, params.id),
  ),
  route(organizations.counts, 'projects.manage', async ({ user, params }) =>
    holdingsOf((await getOrganization(user, params.id)).id),
  ),
  route(organizations.create, 'organizations.manage', ({ user, body }) =>
    createOrganizationOnce(user, body),
  ),
  route(organizations.update, 'organizations.manage', ({ user, params, body }) =>
    updateOrganization(user, params.id, body),
  ),
  route(organizations.remove, 'organizations.manage', ({ params, language }) =>
    deleteOrganization(params.id, language),
  ),

  // Where to go and whom to call are part of planning a job, so managers keep them too.
  route(sites.list, 'organizations.read', ({ user, query }) => listSites(user, query)),
  route(sites.get, 'organizations.read', ({ user, params }) => getSite(user, params.id)),
  route(sites.create, 'projects.manage', ({ body }) => createSite(body)),
  route(sites.update, 'projects.manage', ({ user, params, body }) =>
    updateSite(user, params.id, body),
  ),
  route(sites.remove, 'projects.manage', ({ user, params, language }) =>
    deleteSite(user, params.id, language),
  ),
  route(contacts.list, 'projects.manage', ({ query }) => listContacts(query)),
  route(contacts.create, 'projects.manage', ({ body }) => createContact(body)),
  route(contacts.update, 'projects.manage', ({ params, body }) => updateContact(params.id, body)),
  route(contacts.remove, 'projects.manage', ({ params }) => deleteContact(params.id)),
];
