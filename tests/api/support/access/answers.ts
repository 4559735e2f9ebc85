// Written out, and on purpose not derived from the permission table.
// Requests carry no body, so 400 means that the caller was let in. Where `access.test.ts` has no
// record for an `{id}`, so does 404.

export const PEOPLE = [
  'visitor',
  'pending',
  'customer',
  'lead',
  'otherCompany',
  'editor',
  'manager',
  'admin',
];

export const anyone = (status) => Array(8).fill(status);
export const signedIn = (status) => [401, 401, status, status, status, status, status, status];
export const staff = (status) => [401, 401, 403, 403, 403, status, status, status];
export const editors = (status) => [401, 401, 403, 403, 403, status, 403, status];
export const managers = (status) => [401, 401, 403, 403, 403, 403, status, status];
export const admins = (status) => [401, 401, 403, 403, 403, 403, 403, status];
export const leads = (status, otherCompany = status) => [
  401,
  401,
  403,
  status,
  otherCompany,
  403,
  403,
  403,
];
export const companyList = [401, 401, 200, 200, 200, 403, 200, 200];
export const companyRecord = [401, 401, 200, 200, 404, 403, 200, 200];
