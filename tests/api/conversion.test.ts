import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addChat, reply } from './support/chats';
import { addCustomer, addOrganization, addStaff } from './support/people';
import { addContact, addProject, addSite } from './support/projects';
import { addRequest } from './support/requests';

const product = await sharedProduct();
const { url } = product;
const admin = await signIn(url, product.admin);
const { client: manager, id: managerId } = await addStaff(admin, 'manager');

const read = (path) => bodyOf(manager.get(`/api${path}`));
const convert = (id, choices) => manager.post(`/api/requests/${id}/convert`, choices);

test('a quote becomes an organization, a contact, a project and a job, with nothing retyped', async () => {
  const quote = await addRequest(url, {
    services: ['ndt', 'lifting'],
    urgency: 'urgent',
    additionalNotes: 'Hafta sonu uygun',
  });
  const { organizationId, projectId, jobId } = await bodyOf(convert(quote.id));
  const services = 'Tahribatsız Muayene, Kaldırma Ekipmanı Muayenesi';
  const description = `${quote.projectDescription}\n\nHafta sonu uygun`;

  expect((await read(`/contacts?organizationId=${organizationId}`)).items).toMatchObject([
    { fullName: quote.contactPerson, email: quote.email, phone: quote.phone },
  ]);
  expect(await read(`/projects/${projectId}`)).toMatchObject({
    organizationName: quote.companyName,
    name: services,
    description,
  });
  const job = await read(`/jobs/${jobId}`);
  expect(job).toMatchObject({
    projectId,
    title: services,
    description,
    plannedDate: expect.any(String),
  });
  expect(job.notes).toContain(`${quote.reference}\nAciliyet: Acil (1-2 gün)`);
  expect(await read(`/requests/${quote.id}`)).toMatchObject({
    state: 'won',
    ownerId: managerId,
    organizationId,
  });
  expect((await read(`/requests/${quote.id}/conversion`)).conversion).toMatchObject({ jobId });
});

test('two people who each click twice convert once, and anew only once the job is deleted', async () => {
  const { id, companyName } = await addRequest(url);
  const outcomes = await Promise.all(
    [manager, admin, manager, admin].map((staff) =>
      bodyOf(staff.post(`/api/requests/${id}/convert`)),
    ),
  );
  expect(outcomes.filter(({ isRepeat }) => !isRepeat)).toHaveLength(1);
  expect(new Set(outcomes.map(({ jobId }) => jobId)).size).toBe(1);
  expect((await read(`/organizations?q=${companyName}`)).total).toBe(1);

  const [{ jobId, organizationId, projectId }] = outcomes;
  await bodyOf(manager.delete(`/api/jobs/${jobId}`));
  expect(await bodyOf(convert(id, { projectId }))).toMatchObject({
    isRepeat: false,
    organizationId,
    projectId,
  });
  expect((await read(`/contacts?organizationId=${organizationId}`)).total).toBe(1);
});

test('a refusal halfway leaves nothing behind', async () => {
  const { code, id: projectId } = await addProject(admin, (await addOrganization(admin)).id);
  const { id, companyName, email } = await addRequest(url);
  for (const [choices, field] of [
    [{ projectCode: code }, 'projectCode'],
    [{ siteId: 'no-such' }, 'siteId'],
    [{ organizationName: companyName, projectId }, 'projectId'],
    [{ organizationId: 'no-such' }, 'organizationId'],
  ]) {
    expect(Object.keys((await convert(id, choices)).body.error.fields)).toEqual([field]);
  }
  expect((await read(`/organizations?q=${companyName}`)).total).toBe(0);
  expect((await read(`/contacts?q=${email}`)).total).toBe(0);
  expect((await read(`/requests/${id}`)).state).toBe('new');
});

test('organizations that know the sender, the domain or the name are offered', async () => {
  const [word, domain] = [unique('Çelik').replace('-', ''), `${unique('firm')}.example.com`];
  const [known, atDomain, named] = [
    await addOrganization(admin),
    await addOrganization(admin),
    await addOrganization(admin, `${word} A.Ş.`),
  ];
  await addContact(admin, known.id, { email: `ali@${domain}` });
  await addContact(admin, atDomain.id, { email: `veli@${domain}` });
  const { id } = await addRequest(url, { companyName: `${word} Ltd.`, email: `ali@${domain}` });

  const proposal = await read(`/requests/${id}/proposal`);
  expect(proposal.organizationId).toBe(known.id);
  expect(
    Object.fromEntries(proposal.likelyOrganizations.map((one) => [one.id, one.reasons])),
  ).toEqual({
    [known.id]: ['sender'],
    [atDomain.id]: ['emailDomain'],
    [named.id]: ['name'],
  });
  const changes = {
    jobTitle: 'Yıllık kontrol',
    plannedDate: null,
    methods: ['UT'],
    addContact: false,
  };
  const { jobId } = await bodyOf(convert(id, { organizationId: named.id, ...changes }));
  expect(await read(`/jobs/${jobId}`)).toMatchObject({
    organizationId: named.id,
    title: 'Yıllık kontrol',
    plannedDate: null,
    methods: ['UT'],
  });
  expect((await read(`/contacts?organizationId=${named.id}`)).total).toBe(0);
});

test('a description that is too long for a job is cut between letters, and says so', async () => {
  const { id } = await addRequest(url, { projectDescription: `a${'𝔸'.repeat(4000)}` });
  expect((await read(`/requests/${id}/proposal`)).isDescriptionCut).toBe(true);
  const { jobId } = await bodyOf(convert(id));
  expect((await read(`/jobs/${jobId}`)).description).toBe(`a${'𝔸'.repeat(2499)}…`);
});

test('a visit becomes a job at its site, in its project and on its day, and never another company’s', async () => {
  const { organizationId, client } = await addCustomer(admin);
  const { id: siteId } = await addSite(admin, organizationId);
  const { id: projectId } = await addProject(admin, organizationId);
  const { id } = await bodyOf(
    client.post('/api/visit-requests', {
      siteId,
      projectId,
      wishedDate: '2999-01-05',
      message: 'Vinç',
    }),
  );
  const elsewhere = await convert(id, { organizationName: 'Başka Firma', projectName: 'Başka' });
  expect(elsewhere.body.error.code).toBe('visit_stays');

  const { jobId } = await bodyOf(convert(id));
  expect(await bodyOf(client.get(`/api/jobs/${jobId}`))).toMatchObject({
    projectId,
    siteId,
    plannedDate: '2999-01-05',
    description: 'Vinç',
  });
  expect((await bodyOf(client.get('/api/visit-requests'))).items).toMatchObject([
    { state: 'accepted' },
  ]);
});

test('a chat becomes a job once, with the visitor’s words and not the staff’s', async () => {
  const { id, email } = await addChat(url, { initialMessage: 'Kazan kontrolü gerekiyor' });
  await reply(manager, { id }, 'Hemen bakıyorum');
  const [first, second] = await Promise.all(
    [1, 2].map(() =>
      bodyOf(manager.post(`/api/chats/${id}/convert`, { organizationName: unique('Örnek') })),
    ),
  );
  expect(second.jobId).toBe(first.jobId);
  expect((await read(`/jobs/${first.jobId}`)).description).toBe('Kazan kontrolü gerekiyor');
  expect((await read(`/contacts?q=${email}`)).items).toMatchObject([
    { organizationId: first.organizationId },
  ]);
});
