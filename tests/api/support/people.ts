import { TOTP } from 'otpauth';
import { afterThisFile } from '../../harness/cleanups';
import { bodyOf, createClient, multipart, signIn } from '../../harness/client';
import { samplePdf, unique, uniqueEmail } from '../../harness/samples';

export const PASSWORD = 'Sample-pass-1';
export const IN_ENGLISH = { headers: { 'Accept-Language': 'en' } };

export function addOrganization(admin, name = unique('Örnek Firma')) {
  return bodyOf(admin.post('/api/organizations', { name }));
}

/** The account, with its password and a signed-in `client`. */
export async function addStaff(admin, role, fields = {}) {
  const credentials = { email: uniqueEmail(role), password: PASSWORD };
  const account = await bodyOf(
    admin.post('/api/users', { ...credentials, fullName: `Sample ${role}`, role, ...fields }),
  );
  // Each registration mails every active admin and manager, so on the shared product those of
  // finished files would flood the outbox. A file's own product has stopped by then.
  const deactivate = () => admin.patch(`/api/users/${account.id}`, { isActive: false });
  if (role !== 'editor') afterThisFile(() => deactivate().catch(() => undefined));
  return { ...account, password: PASSWORD, client: await signIn(admin.url, credentials) };
}

export function registration(fields = {}) {
  return {
    fullName: 'Örnek Müşteri',
    email: uniqueEmail('customer'),
    password: PASSWORD,
    passwordConfirmation: PASSWORD,
    ...fields,
  };
}

export async function addPendingCustomer(url, fields = {}) {
  const form = registration(fields);
  return {
    ...(await bodyOf(createClient(url).post('/api/auth/register', form))),
    password: form.password,
  };
}

/** Registered, approved into `organizationId` or a new organization, and signed in. */
export async function addCustomer(admin, { organizationId, isLead, ...fields } = {}) {
  const pending = await addPendingCustomer(admin.url, fields);
  const account = await bodyOf(
    admin.post(`/api/customers/${pending.id}/approve`, { organizationId, isLead }),
  );
  return { ...account, password: pending.password, client: await signIn(admin.url, pending) };
}

export function addDraft(staff, organizationId, fields = {}) {
  const { file = { name: 'rapor.pdf', bytes: samplePdf() }, ...rest } = fields;
  return bodyOf(staff.post('/api/documents', multipart({ organizationId, ...rest, file })));
}

export async function addReleased(staff, organizationId, fields = {}) {
  const { id } = await addDraft(staff, organizationId, fields);
  return bodyOf(staff.post(`/api/documents/${id}/release`));
}

/** Begins a correction with a file of its own, and gives the document. */
export function addCorrection(staff, id, fields = {}) {
  const { file = { name: 'rapor-r2.pdf', bytes: samplePdf() }, reason = 'Örnek düzeltme' } = fields;
  return bodyOf(staff.post(`/api/documents/${id}/revisions`, multipart({ reason, file })));
}

/** The code of this time step, or of one so many later. */
export function codeOf(base32, stepsLater = 0) {
  return new TOTP({ secret: base32 }).generate({ timestamp: Date.now() + stepsLater * 30_000 });
}

/** Uses up the current step's code, so a sign-in right after needs `codeOf(base32, 1)`. */
export async function enrol(client) {
  const { base32 } = await bodyOf(client.post('/api/auth/2fa/setup'));
  const usedCode = codeOf(base32);
  const { recoveryCodes } = await bodyOf(client.post('/api/auth/2fa/enable', { token: usedCode }));
  return { base32, usedCode, recoveryCodes };
}

export function tokenOf(link) {
  return new URL(link).searchParams.get('token');
}

export function newPassword(link, password) {
  return { token: tokenOf(link), password, passwordConfirmation: password };
}

export function tryPassword(url, email, password, options) {
  return createClient(url).post('/api/auth/login', { email, password }, options);
}

export function statusesOf(answers) {
  return answers.map(({ status }) => status).sort();
}
