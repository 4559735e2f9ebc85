import { admins, companyList, companyRecord } from './answers';

export const expected = {
  'GET /organizations': companyList,
  'POST /organizations': admins(400),
  'GET /organizations/{id}': companyRecord,
  'PATCH /organizations/{id}': admins(200),
};

export const records = [[/ \/organizations/, ({ organizationId }) => ({ id: organizationId })]];
