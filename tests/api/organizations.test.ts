import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import {
  addCustomer,
  addDraft,
  addOrganization,
  addReleased,
  addStaff,
  IN_ENGLISH,
} from './support/people';
import { addContact, addJob, addProject, addSite } from './support/projects';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const { client: manager } = await addStaff(admin, 'manager');

test('a tax number is kept as typed, and found with or without its spaces', async () => {
  const digits = `00${String(Math.random()).slice(2, 12)}`;
  const spaced = `DE ${digits.slice(0, 6)} ${digits.slice(6)}`;
  const details = { taxOffice: 'Ilıca', taxNumber: digits, address: 'Örnek Cad. 1\nİzmir' };
  const firm = await bodyOf(admin.post('/api/organizations', { name: 'Örnek Çelik', ...details }));
  expect(firm).toMatchObject(details);
  expect((await bodyOf(admin.get(`/api/organizations?taxNumber=${digits}`))).items).toEqual([firm]);

  const path = `/api/organizations/${firm.id}`;
  const edited = await bodyOf(
    admin.patch(path, { taxNumber: spaced, address: '', updatedAt: firm.updatedAt }),
  );
  expect(edited).toMatchObject({
    name: 'Örnek Çelik',
    taxOffice: 'Ilıca',
    taxNumber: spaced,
    address: null,
  });
  for (const q of [`de${digits} ILICA`, spaced]) {
    const { items } = await bodyOf(manager.get(`/api/organizations?q=${encodeURIComponent(q)}`));
    expect(items).toEqual([edited]);
  }
  expect((await admin.patch(path, { name: 'Eski', updatedAt: firm.updatedAt })).status).toBe(409);
  expect((await admin.patch(path, { taxNumber: 123 })).body.error.fields).toHaveProperty(
    'taxNumber',
  );
});

test('an organization says what holds it, and is deleted once nothing does', async () => {
  const { id } = await addOrganization(admin);
  const held = [
    `/api/projects/${(await addProject(admin, id)).id}`,
    `/api/projects/${(await addProject(admin, id)).id}`,
    `/api/sites/${(await addSite(admin, id)).id}`,
    `/api/contacts/${(await addContact(admin, id)).id}`,
    `/api/documents/${(await addDraft(admin, id)).id}`,
    `/api/customers/${(await addCustomer(admin, { organizationId: id })).id}`,
  ];
  const path = `/api/organizations/${id}`;
  const refused = await admin.delete(path);
  expect([refused.status, refused.body.error.message]).toEqual([
    409,
    'Bu firma silinemez, çünkü ona bağlı 1 müşteri hesabı, 1 irtibat kişisi, 1 saha, 2 proje ve 1 döküman var.',
  ]);

  for (const record of held.slice(2)) await bodyOf(admin.delete(record));
  expect((await admin.delete(path, undefined, IN_ENGLISH)).body.error.message).toBe(
    'This organization cannot be deleted, because it still has 2 projects.',
  );
  for (const record of held.slice(0, 2)) await bodyOf(admin.delete(record));
  expect((await admin.delete(path)).status).toBe(204);
  expect((await admin.get(path)).status).toBe(404);
});

test('of a deletion and a new project at once, one wins and the other is told', async () => {
  for (let round = 0; round < 5; round += 1) {
    const { id } = await addOrganization(admin);
    const answers = await Promise.all([
      admin.post('/api/projects', { organizationId: id, name: 'Örnek' }),
      admin.delete(`/api/organizations/${id}`),
    ]);
    expect(['201,409', '400,204']).toContain(answers.map(({ status }) => status).join());
  }
});

test('a manager keeps sites and contacts, and a customer reads only their own sites', async () => {
  const { client: customer, organizationId } = await addCustomer(admin);
  const other = await addOrganization(admin);
  await addSite(manager, other.id);
  for (const name of ['İzmir', 'Çorum', 'Iğdır', 'Ceyhan'])
    await addSite(manager, organizationId, { name });

  const { items } = await bodyOf(customer.get('/api/sites'));
  expect(items.map(({ name }) => name)).toEqual(['Ceyhan', 'Çorum', 'Iğdır', 'İzmir']);
  expect((await bodyOf(customer.get(`/api/sites?organizationId=${other.id}`))).total).toBe(0);

  const contact = await addContact(manager, organizationId, {
    email: ' INFO@Example.COM ',
    phone: '0532 123 45 67',
  });
  const edited = await bodyOf(
    manager.patch(`/api/contacts/${contact.id}`, { position: 'Bakım şefi' }),
  );
  expect(edited).toMatchObject({
    email: 'info@example.com',
    phone: '+905321234567',
    position: 'Bakım şefi',
  });
  expect(
    (await bodyOf(manager.get(`/api/contacts?organizationId=${organizationId}&q=SEFI`))).items,
  ).toEqual([edited]);
});

test('its activity names its own records, and leaves sign-ins to the audit log', async () => {
  const customer = await addCustomer(admin);
  const { organizationId } = customer;
  const project = await addProject(admin, organizationId);
  const job = await addJob(admin, project.id);
  const report = await addReleased(admin, organizationId, { name: unique('Rapor') });
  await addProject(admin, (await addOrganization(admin)).id);

  const { items } = await bodyOf(manager.get(`/api/organizations/${organizationId}/activity`));
  expect(items.map(({ action, recordName }) => [action, recordName])).toEqual([
    ['document.released', report.name],
    ['document.created', report.name],
    ['job.created', job.title],
    ['project.created', project.name],
    ['account.approved', customer.fullName],
    ['organization.created', customer.organizationName],
  ]);
});

test('its activity keeps what was deleted, and what happened before a person moved', async () => {
  const customer = await addCustomer(admin);
  const { organizationId } = customer;
  const other = await addOrganization(admin);
  const project = await addProject(admin, organizationId);
  const job = await addJob(admin, project.id);
  const draft = await addDraft(admin, organizationId);
  for (const path of [`documents/${draft.id}`, `jobs/${job.id}`, `projects/${project.id}`])
    await bodyOf(admin.delete(`/api/${path}`));
  await bodyOf(admin.patch(`/api/customers/${customer.id}`, { organizationId: other.id }));

  const actionsOf = async (id) =>
    (await bodyOf(manager.get(`/api/organizations/${id}/activity`))).items.map(
      ({ action }) => action,
    );
  expect(await actionsOf(organizationId)).toEqual([
    'project.deleted',
    'job.deleted',
    'document.deleted',
    'document.created',
    'job.created',
    'project.created',
    'account.approved',
    'organization.created',
  ]);
  expect(await actionsOf(other.id)).toEqual(['organization.created']);
});
