import { addCorrection, addDraft, addReleased } from '../people';
import { anyone, companyList, companyRecord, managers } from './answers';

export const expected = {
  'GET /verify/{code}': anyone(200),
  'GET /documents': companyList,
  'GET /documents/counts': companyList,

  'GET /documents/bulk-download': [401, 401, 200, 200, 404, 403, 200, 200],
  'GET /documents/readers': managers(400),
  'POST /documents': managers(400),
  'POST /documents/release': managers(400),
  'POST /documents/seen': [401, 401, 204, 204, 204, 403, 204, 204],
  'GET /documents/{id}': companyRecord,
  'PATCH /documents/{id}': managers(200),
  'DELETE /documents/{id}': managers(204),
  'GET /documents/{id}/file': companyRecord,
  'GET /documents/{id}/preview': companyRecord,
  'GET /documents/{id}/qr': managers(200),
  'GET /documents/{id}/downloads': managers(200),
  'PUT /documents/{id}/file': managers(400),
  'POST /documents/{id}/release': managers(200),
  'POST /documents/{id}/suspend': managers(200),
  'POST /documents/{id}/unsuspend': managers(409),
  'POST /documents/{id}/archive': managers(409),
  'POST /documents/{id}/unarchive': managers(409),
  'GET /documents/{id}/revisions': companyRecord,
  'POST /documents/{id}/revisions': managers(400),
  'POST /documents/{id}/revisions/{revision}/withdraw': managers(409),
  'DELETE /documents/{id}/revisions/draft': managers(200),
};

let released;
let draft;
/** Where a route changes nothing, one record does for everyone. */
const aReleased = ({ owner, organizationId }) => (released ??= addReleased(owner, organizationId));
const aDraft = ({ owner, organizationId }) => (draft ??= addDraft(owner, organizationId));

export const records = [
  [/ \/verify/, async (context) => ({ code: (await aReleased(context)).verificationCode })],
  [/^GET \/documents/, aReleased],
  [
    / \/documents.*draft$/,
    async ({ owner, organizationId }) =>
      addCorrection(owner, (await addReleased(owner, organizationId)).id),
  ],
  [
    /^DELETE \/documents| \/documents.*\/(release|suspend)$/,
    ({ owner, organizationId }) => addDraft(owner, organizationId),
  ],
  [/ \/documents/, aDraft],
];
