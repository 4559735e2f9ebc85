import { addDraft, addReleased } from '../people';
import { companyList, companyRecord, managers } from './answers';

export const expected = {
  'GET /documents': companyList,
  'GET /documents/bulk-download': [401, 401, 200, 200, 404, 403, 200, 200],
  'POST /documents': managers(400),
  'GET /documents/{id}': companyRecord,
  'DELETE /documents/{id}': managers(204),
  'GET /documents/{id}/file': companyRecord,
  'PUT /documents/{id}/file': managers(400),
  'POST /documents/{id}/release': managers(200),
};

export const records = [
  [/^GET \/documents/, ({ owner, organizationId }) => addReleased(owner, organizationId)],
  [/ \/documents/, ({ owner, organizationId }) => addDraft(owner, organizationId)],
];
