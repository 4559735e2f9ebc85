import { addOrganization } from '../people';
import { addContact, addJob, addProject, addSite } from '../projects';
import { admins, companyList, companyRecord, managers, staff } from './answers';

export const expected = {
  'GET /organizations': companyList,
  'POST /organizations': admins(400),
  'GET /organizations/{id}': companyRecord,
  'GET /organizations/{id}/counts': managers(200),
  'GET /organizations/{id}/activity': managers(200),
  'PATCH /organizations/{id}': admins(200),
  'DELETE /organizations/{id}': admins(204),

  'GET /sites': companyList,
  'POST /sites': managers(400),
  'GET /sites/{id}': companyRecord,
  'PATCH /sites/{id}': managers(200),
  'DELETE /sites/{id}': managers(204),

  'GET /contacts': managers(200),
  'POST /contacts': managers(400),
  'PATCH /contacts/{id}': managers(200),
  'DELETE /contacts/{id}': managers(204),

  'GET /projects': companyList,
  'GET /projects/counts': companyList,
  'POST /projects': managers(400),
  'GET /projects/{id}': companyRecord,
  'PATCH /projects/{id}': managers(200),
  'DELETE /projects/{id}': managers(204),

  'GET /jobs': companyList,
  'GET /jobs/calendar': managers(200),
  'GET /jobs/assignees': managers(200),
  'POST /jobs': managers(400),
  'GET /jobs/{id}': companyRecord,
  'PATCH /jobs/{id}': managers(200),
  'DELETE /jobs/{id}': managers(204),

  'GET /dashboard/releases': managers(200),
  'GET /dashboard/status': staff(200),
  'GET /search': managers(200),
};

export const records = [
  [/^DELETE \/organizations/, ({ owner }) => addOrganization(owner)],
  [/ \/organizations/, ({ organizationId }) => ({ id: organizationId })],
  [/ \/sites/, ({ owner, organizationId }) => addSite(owner, organizationId)],
  [/ \/contacts/, ({ owner, organizationId }) => addContact(owner, organizationId)],
  [/ \/projects/, ({ owner, organizationId }) => addProject(owner, organizationId)],
  [
    / \/jobs/,
    async ({ owner, organizationId }) =>
      addJob(owner, (await addProject(owner, organizationId)).id),
  ],
];
