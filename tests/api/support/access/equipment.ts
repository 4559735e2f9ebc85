import { bodyOf } from '../../../harness/client';
import { unique } from '../../../harness/samples';
import { addItem } from '../equipment';
import { companyList, companyRecord, managers } from './answers';

const customers = (status) => [401, 401, status, status, status, 403, 403, 403];

export const expected = {
  'GET /equipment': companyList,
  'GET /equipment/summary': companyList,
  'GET /equipment/export': companyList,
  'POST /equipment': managers(400),
  'GET /equipment/{id}': companyRecord,
  'GET /equipment/{id}/inspections': companyRecord,
  // After a route that has given the company an item, without which there is no pack.
  'GET /equipment/audit-pack': companyRecord,
  'PATCH /equipment/{id}': managers(200),
  'DELETE /equipment/{id}': managers(204),

  'GET /documents/{id}/equipment': companyRecord,
  'PUT /documents/{id}/equipment': managers(400),

  'GET /equipment-types': companyList,
  'POST /equipment-types': managers(400),
  'PATCH /equipment-types/{id}': managers(200),
  'DELETE /equipment-types/{id}': managers(204),

  'GET /profile/reminders': customers(200),
  'PUT /profile/reminders': customers(400),
};

export const records = [
  [
    / \/equipment-types/,
    ({ owner }) => bodyOf(owner.post('/api/equipment-types', { name: unique('Örnek Tür') })),
  ],
  [/ \/equipment\/\{id\}/, ({ owner, organizationId }) => addItem(owner, organizationId)],
];
