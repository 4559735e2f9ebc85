import { expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { unique, uniqueEmail } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import {
  addCustomer,
  addOrganization,
  addPendingCustomer,
  addStaff,
  newPassword,
  PASSWORD,
  registration,
  statusesOf,
  tokenOf,
  tryPassword,
} from './support/people';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);
const manager = await addStaff(admin, 'manager');
const staff = manager.client;
const namesAt = async (path, field = 'fullName') =>
  (await bodyOf(admin.get(path))).items.map((item) => item[field]);

test('approval joins the chosen organization, is stamped, mailed and audited', async () => {
  const organization = await addOrganization(admin);
  const { id, email } = await addPendingCustomer(url);
  const approve = (organizationId) =>
    staff.post(`/api/customers/${id}/approve`, { organizationId });

  expect((await approve('no-such')).body.error.fields).toHaveProperty('organizationId');
  expect((await approve(organization.id)).body).toMatchObject({
    organizationId: organization.id,
    isActive: true,
    isApproved: true,
    approvedBy: manager.id,
    approvedAt: expect.any(String),
  });
  expect((await product.mail.waitForMail(email, /Hesabınız onaylandı$/)).links).toEqual([
    `${url}/portal`,
  ]);
  expect((await admin.get(`/api/audit-events?recordId=${id}`)).body.items).toMatchObject([
    {
      action: 'account.approved',
      actorId: manager.id,
      actorName: manager.fullName,
      recordName: 'Örnek Müşteri',
    },
    { action: 'account.registered', actorId: null },
  ]);
});

test('two approvals at once create one organization', async () => {
  const companyName = unique('Örnek Kazan');
  const { id } = await addPendingCustomer(url, { companyName });
  expect(
    statusesOf(
      await Promise.all(
        [staff, admin].map((client) => client.post(`/api/customers/${id}/approve`)),
      ),
    ),
  ).toEqual([200, 409]);
  expect(await namesAt(`/api/organizations?q=${companyName}`, 'name')).toEqual([companyName]);
});

test('a pending customer cannot be activated around the approval', async () => {
  const { id } = await addPendingCustomer(url);
  expect((await staff.patch(`/api/customers/${id}`, { isActive: true })).body.error.code).toBe(
    'still_pending',
  );
  expect((await staff.post(`/api/customers/${id}/access-link`)).body.error.code).toBe(
    'still_pending',
  );
});

test('rejection removes a registration and frees its address; the audit log keeps only the id', async () => {
  const { id, email } = await addPendingCustomer(url);
  expect((await staff.post(`/api/customers/${id}/reject`)).status).toBe(204);
  expect((await staff.get(`/api/customers/${id}`)).status).toBe(404);
  const events = await bodyOf(admin.get(`/api/audit-events?recordId=${id}`));
  expect(events.items).toMatchObject([
    { action: 'account.rejected', recordName: null },
    { action: 'account.registered' },
  ]);
  expect(JSON.stringify(events)).not.toContain(email);
  expect((await createClient(url).post('/api/auth/register', registration({ email }))).status).toBe(
    201,
  );
});

test('deactivation holds from the next request, and activation does not revive the session', async () => {
  const { id, email, client } = await addCustomer(admin);
  await bodyOf(staff.patch(`/api/customers/${id}`, { isActive: false }));
  expect((await client.get('/api/documents')).status).toBe(401);
  expect((await tryPassword(url, email, PASSWORD)).body.error.message).toBe(
    'Geçersiz email veya şifre',
  );
  await bodyOf(staff.patch(`/api/customers/${id}`, { isActive: true }));
  expect((await client.get('/api/documents')).status).toBe(401);
  expect((await tryPassword(url, email, PASSWORD)).status).toBe(200);
});

test('an edit based on an older state is refused', async () => {
  const { id, updatedAt } = await addCustomer(admin);
  const edit = (fullName) => staff.patch(`/api/customers/${id}`, { fullName, updatedAt });
  expect(statusesOf(await Promise.all([edit('One'), edit('Two')]))).toEqual([200, 409]);
});

test('the customer routes do not reach staff, nor the staff routes customers', async () => {
  const victim = await addStaff(admin, 'admin');
  const path = `/api/customers/${victim.id}`;
  const answers = [
    await staff.get(path),
    await staff.patch(path, { email: uniqueEmail() }),
    await staff.post(`${path}/access-link`),
    await staff.post(`${path}/approve`),
    await staff.post(`${path}/reject`),
    await staff.delete(path),
  ];
  expect(statusesOf(answers)).toEqual(Array(6).fill(404));
  const { id } = await addCustomer(admin);
  expect((await admin.patch(`/api/users/${id}`, { role: 'admin' })).status).toBe(404);
  expect((await staff.patch(`/api/customers/${id}`, { role: 'admin' })).body.role).toBe('customer');
});

test('the approver is shown organizations with a like name or the same mail domain', async () => {
  const word = unique('Demirağ').replace('-', '');
  const domain = `${unique('firm')}.example.com`;
  const byName = await addOrganization(admin, `${word} Çelik San. ve Tic. A.Ş.`);
  const colleague = await addCustomer(admin, {
    email: `a@${domain}`,
    companyName: unique('Başka'),
  });
  await addCustomer(admin, { email: `${unique('someone')}@${domain}.example.org` });
  const { id } = await addPendingCustomer(url, {
    email: `b@${domain}`,
    companyName: `${word.toLocaleUpperCase('tr')} CELIK`,
  });

  const { items } = await bodyOf(staff.get(`/api/customers/${id}/likely-organizations`));
  expect(items).toHaveLength(2);
  expect(items).toContainEqual({ id: byName.id, name: byName.name, reasons: ['name'] });
  expect(items).toContainEqual({
    id: colleague.organizationId,
    name: colleague.organizationName,
    reasons: ['emailDomain'],
  });
});

test('search folds Turkish letters, and takes % and _ as they are', async () => {
  const mark = unique('search');
  for (const name of ['Çelik Halat', 'Isı Kâğıt', '%50_indirim'])
    await addOrganization(admin, `${name} ${mark}`);
  const find = (typed) =>
    namesAt(`/api/organizations?q=${encodeURIComponent(`${typed} ${mark}`)}`, 'name');
  for (const typed of ['celik', 'ÇELİK', 'çelik', 'CELIK', 'çelik'.normalize('NFD')])
    expect(await find(typed)).toEqual([`Çelik Halat ${mark}`]);
  for (const typed of ['isi', 'kagit']) expect(await find(typed)).toEqual([`Isı Kâğıt ${mark}`]);
  for (const typed of ['%', '_']) expect(await find(typed)).toEqual([`%50_indirim ${mark}`]);
});

test('names sort by the Turkish alphabet, across pages', async () => {
  const mark = unique('sort');
  for (const city of ['Zonguldak', 'Çorum', 'İzmir', 'Iğdır', 'Ceyhan'])
    await addOrganization(admin, `${city} ${mark}`);
  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) =>
      bodyOf(admin.get(`/api/organizations?q=${mark}&pageSize=2&page=${page}`)),
    ),
  );
  expect(pages.flatMap(({ items }) => items.map(({ name }) => name.split(' ')[0]))).toEqual([
    'Ceyhan',
    'Çorum',
    'Iğdır',
    'İzmir',
    'Zonguldak',
  ]);
  expect(pages.map(({ total }) => total)).toEqual([5, 5, 5, 5]);
});

test('the tabs list pending and approved customers apart', async () => {
  const mark = unique('tabs');
  await addPendingCustomer(url, { fullName: `Bekleyen ${mark}` });
  await addCustomer(admin, { fullName: `Onaylı ${mark}` });
  expect(await namesAt(`/api/customers?status=pending&q=${mark}`)).toEqual([`Bekleyen ${mark}`]);
  expect(await namesAt(`/api/customers?status=approved&q=${mark}`)).toEqual([`Onaylı ${mark}`]);
});

test('an invited customer chooses a password by the mailed link, and is in', async () => {
  const organization = await addOrganization(admin, unique('<b>Örnek</b>'));
  const email = uniqueEmail();
  const invited = await bodyOf(
    staff.post('/api/customers', {
      email,
      fullName: 'Sample Guest',
      organizationId: organization.id,
      language: 'en',
    }),
  );
  expect(invited).toMatchObject({
    isInvited: true,
    isApproved: true,
    invitation: { kind: 'invitation', url: null },
  });
  expect((await tryPassword(url, email, PASSWORD)).status).toBe(401);

  const mail = await product.mail.waitForMail(email, /You are invited/);
  expect(mail.html).not.toContain('<b>');
  const guest = createClient(url);
  expect(
    (await guest.post('/api/auth/inspect-link', { token: tokenOf(mail.links[0]) })).body,
  ).toEqual({
    email,
    fullName: 'Sample Guest',
    role: 'customer',
    organizationName: organization.name,
  });
  await bodyOf(guest.post('/api/auth/accept-invitation', newPassword(mail.links[0], PASSWORD)));
  expect((await tryPassword(url, email, PASSWORD)).body.user).toMatchObject({
    organizationId: organization.id,
    isInvited: false,
    emailConfirmed: true,
  });
  expect(
    (await guest.post('/api/auth/accept-invitation', newPassword(mail.links[0], 'again!'))).status,
  ).toBe(400);
});

test('a lead invites and removes colleagues of their own company only', async () => {
  const lead = await addCustomer(admin, { isLead: true });
  const { organizationId } = lead;
  const otherLead = await addCustomer(admin, { organizationId, isLead: true });
  const outsider = await addCustomer(admin);

  const email = uniqueEmail();
  const invited = await bodyOf(
    lead.client.post('/api/colleagues', {
      email,
      fullName: 'Sample Colleague',
      organizationId: outsider.organizationId,
      isLead: true,
    }),
  );
  expect(JSON.stringify(invited)).not.toContain('token');
  expect((await admin.get(`/api/customers/${invited.id}`)).body).toMatchObject({
    organizationId,
    isLead: false,
    approvedBy: lead.id,
  });
  const listed = (await bodyOf(lead.client.get('/api/colleagues'))).items.map(({ id }) => id);
  expect(listed.sort()).toEqual([lead.id, otherLead.id, invited.id].sort());

  const remove = async ({ id }) => (await lead.client.delete(`/api/colleagues/${id}`)).status;
  expect([
    await remove(outsider),
    await remove(manager),
    await remove(otherLead),
    await remove(lead),
    await remove(invited),
  ]).toEqual([404, 404, 409, 409, 204]);
});

test('a lead who is moved to another company does not lead it', async () => {
  const lead = await addCustomer(admin, { isLead: true });
  await bodyOf(
    staff.patch(`/api/customers/${lead.id}`, { organizationId: (await addOrganization(admin)).id }),
  );
  expect((await lead.client.get('/api/colleagues')).status).toBe(403);
});
