import { bodyOf } from '../../../harness/client';
import { addFinding, answer, samplePhoto } from '../findings';
import { addCustomer, addReleased } from '../people';
import { companyList, companyRecord, managers } from './answers';

export const expected = {
  'GET /findings': companyList,
  'GET /findings/counts': companyList,
  'POST /findings': managers(400),
  'GET /findings/{id}': companyRecord,
  'PATCH /findings/{id}': managers(200),
  'DELETE /findings/{id}': managers(409),
  'POST /findings/{id}/answers': [401, 401, 400, 400, 400, 403, 403, 403],
  'GET /findings/{id}/answers/{entryId}/photo': companyRecord,
  'POST /findings/{id}/close': managers(200),
  'POST /findings/{id}/send-back': managers(400),
  'POST /findings/{id}/reopen': managers(400),
};

let report;
let answered;

async function anOpen({ owner, organizationId }) {
  report ??= addReleased(owner, organizationId);
  return addFinding(owner, (await report).id);
}

async function anAnswered(context) {
  const { client } = await addCustomer(context.owner, { organizationId: context.organizationId });
  const finding = await bodyOf(answer(client, await anOpen(context), { file: samplePhoto() }));
  return { id: finding.id, entryId: finding.entries[0].id };
}

export const records = [
  [/ \/findings.*close$/, anOpen],
  [/ \/findings/, (context) => (answered ??= anAnswered(context))],
];
