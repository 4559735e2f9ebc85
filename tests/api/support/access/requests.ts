import { bodyOf } from '../../../harness/client';
import { addRequest } from '../requests';
import { admins, anyone, companyList, managers } from './answers';

export const expected = {
  'POST /quotes': anyone(400),
  'POST /contact-messages': anyone(400),
  'POST /visit-requests': [401, 401, 400, 400, 400, 403, 403, 403],
  'GET /visit-requests': companyList,

  'GET /requests': managers(200),
  'GET /requests/counts': managers(200),
  'GET /requests/owners': managers(200),
  'GET /requests/export': managers(200),
  'GET /requests/{id}': managers(200),
  'PATCH /requests/{id}': managers(200),
  'GET /requests/{id}/timeline': managers(200),
  'POST /requests/{id}/notes': managers(400),
  'DELETE /requests/{id}/notes/{entryId}': admins(204),
  'POST /requests/{id}/replies': managers(400),
  'POST /requests/{id}/replies/{entryId}/retry': managers(404),

  'GET /requests/{id}/conversion': managers(200),
  'GET /requests/{id}/proposal': managers(200),
  'POST /requests/{id}/convert': managers(200),
  'GET /chats/{id}/conversion': managers(200),
  'GET /chats/{id}/proposal': managers(200),
  'POST /chats/{id}/convert': managers(200),

  'GET /privacy/records': admins(400),
  'GET /privacy/export': admins(400),
  'POST /privacy/erase': admins(400),
  'GET /privacy/retention': admins(200),
  'PATCH /privacy/retention': admins(200),
  'GET /privacy/retention/preview': admins(200),
};

async function withNote({ owner, url }) {
  const { id } = await addRequest(url);
  const note = await bodyOf(owner.post(`/api/requests/${id}/notes`, { text: 'Örnek not' }));
  return { id, entryId: note.id };
}

export const records = [
  [/ \/requests.*\/notes\//, withNote],
  [/ \/requests/, ({ url }) => addRequest(url)],
];
