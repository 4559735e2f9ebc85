import { describe, expect, test } from 'vitest';
import { dayIn } from '@mihenk/shared/dates';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addCustomer, addDraft, addOrganization, addStaff, statusesOf } from './support/people';
import { addJob, addProject, addSite } from './support/projects';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const manager = await addStaff(admin, 'manager');
const customer = await addCustomer(admin);
const { organizationId } = customer;
const stranger = await addCustomer(admin);

const post = (fields) => admin.post('/api/projects', { organizationId, name: 'Örnek', ...fields });
const refusalOf = ({ status, body }) => [
  status,
  body.error.code,
  ...Object.keys(body.error.fields ?? {}),
];
const idsOf = async (client, path) => (await bodyOf(client.get(path))).items.map(({ id }) => id);

describe('project codes', () => {
  test('parallel projects each get a code of their own', async () => {
    const created = await Promise.all(Array.from({ length: 10 }, () => bodyOf(post())));
    expect(new Set(created.map(({ code }) => code)).size).toBe(10);
    expect(created[0]).toMatchObject({
      status: 'active',
      code: expect.stringMatching(/^PRJ-\d{4}-\d{4}$/),
    });
  });

  test('a typed code has one holder, in any letter case', async () => {
    const mark = unique('x');
    const codes = ['İŞ', 'iş', 'Iş', 'ış'].map((start) => `${start}-${mark}`);
    expect(statusesOf(await Promise.all(codes.map((code) => post({ code }))))).toEqual([
      201, 409, 409, 409,
    ]);

    const { id, code } = await bodyOf(post({ code: unique('k') }));
    const rename = (to) => admin.patch(`/api/projects/${id}`, { code: to });
    expect(refusalOf(await rename(codes[0]))).toEqual([409, 'project_code_taken', 'code']);
    expect(refusalOf(await rename(' '))).toEqual([400, 'required', 'code']);
    expect((await bodyOf(rename(code.toUpperCase()))).code).toBe(code.toUpperCase());
  });

  test('generating steps over a typed code, and never repeats a deleted one', async () => {
    const first = await bodyOf(post());
    const later = first.code.replace(/\d+$/, (number) =>
      String(Number(number) + 1).padStart(4, '0'),
    );
    await bodyOf(admin.delete(`/api/projects/${first.id}`));
    // Refused if another test has just been given it, which serves as well.
    await post({ code: later.toLowerCase() });
    expect((await bodyOf(post())).code > later).toBe(true);
  });
});

test('a project refuses what cannot be, at the field', async () => {
  expect(refusalOf(await post({ organizationId: 'none' }))).toEqual([
    400,
    'unknown_reference',
    'organizationId',
  ]);
  expect(refusalOf(await post({ startDate: '2026-02-30' }))).toEqual([
    400,
    'invalid_date',
    'startDate',
  ]);
  expect(refusalOf(await post({ customerId: stranger.id }))).toEqual([
    400,
    'customer_elsewhere',
    'customerId',
  ]);

  const project = await bodyOf(post({ startDate: '2026-03-05', customerId: customer.id }));
  const edit = (fields) => admin.patch(`/api/projects/${project.id}`, fields);
  expect(refusalOf(await edit({ endDate: '2026-03-04' }))).toEqual([
    400,
    'ends_before_start',
    'endDate',
  ]);
  expect(refusalOf(await edit({ organizationId: stranger.organizationId }))).toEqual([
    400,
    'project_stays',
    'organizationId',
  ]);

  const based = { updatedAt: project.updatedAt };
  const racing = await Promise.all([
    edit({ ...based, status: 'on-hold' }),
    edit({ ...based, status: 'other' }),
  ]);
  expect(statusesOf(racing)).toEqual([200, 409]);
  expect(await bodyOf(edit({ startDate: null }))).toMatchObject({
    startDate: null,
    code: project.code,
    customerName: customer.fullName,
  });
});

test('projects are found by code, name and organization, and counted by status', async () => {
  const mark = unique('x');
  const { id } = await addOrganization(admin, `Işık Tersanesi ${mark}`);
  const rope = await addProject(admin, id, { name: 'Çelik Halat %5', code: `H-${mark}` });
  const boiler = await addProject(admin, id, { name: 'Kazan', status: 'on-hold' });
  const find = (q) => idsOf(admin, `/api/projects?q=${encodeURIComponent(q)}`);

  expect(await idsOf(admin, `/api/projects?code=h-${mark}`)).toEqual([rope.id]);
  expect(await idsOf(admin, `/api/projects?organizationId=${id}&name=Kazan`)).toEqual([boiler.id]);
  expect(await idsOf(admin, `/api/organizations?name=isik tersanesi ${mark}`)).toEqual([id]);
  expect(await find(`ISIK ${mark}`)).toEqual([boiler.id, rope.id]);
  for (const q of [`celik ${mark}`, `h-${mark}`, `% ${mark}`])
    expect(await find(q)).toEqual([rope.id]);
  expect(await idsOf(admin, `/api/projects?organizationId=${id}&status=on-hold`)).toEqual([
    boiler.id,
  ]);
  expect(await bodyOf(admin.get(`/api/projects/counts?organizationId=${id}`))).toEqual({
    total: 2,
    active: 1,
    completed: 0,
    onHold: 1,
    other: 0,
  });
});

test('a customer follows their own jobs, without what is for staff', async () => {
  const project = await addProject(admin, organizationId);
  const notes = unique('gizli');
  const job = await addJob(admin, project.id, { notes, assigneeIds: [manager.id], state: 'done' });
  await addJob(admin, project.id, { state: 'reporting' });
  await addJob(admin, project.id, { state: 'cancelled' });
  expect(job.notes).toBe(notes);

  expect((await bodyOf(customer.client.get(`/api/projects/${project.id}`))).progress).toEqual({
    total: 2,
    done: 1,
  });
  const seen = [
    await bodyOf(customer.client.get(`/api/jobs/${job.id}`)),
    await bodyOf(customer.client.get(`/api/jobs?projectId=${project.id}`)),
    await bodyOf(admin.get(`/api/jobs?projectId=${project.id}&as=${organizationId}`)),
  ];
  for (const answer of seen) {
    expect(JSON.stringify(answer)).toContain(manager.fullName);
    expect(JSON.stringify(answer)).not.toMatch(/notes|gizli|@/);
  }
  expect(await idsOf(customer.client, `/api/jobs?q=${notes}`)).toEqual([]);

  for (const path of ['projects', 'projects/counts', 'jobs']) {
    for (const query of [
      '',
      `organizationId=${organizationId}`,
      `projectId=${project.id}`,
      `q=${project.code}`,
    ])
      expect((await bodyOf(stranger.client.get(`/api/${path}?${query}`))).total).toBe(0);
  }
});

test('a job takes only its own company’s site, and staff who can open it', async () => {
  const { id: projectId } = await addProject(admin, organizationId);
  const plan = (fields) => admin.post('/api/jobs', { projectId, title: 'Örnek', ...fields });
  const elsewhere = await addSite(admin, stranger.organizationId);
  expect(refusalOf(await plan({ siteId: elsewhere.id }))).toEqual([
    400,
    'site_elsewhere',
    'siteId',
  ]);
  expect(refusalOf(await plan({ assigneeIds: [customer.id] }))).toEqual([
    400,
    'assignee_unavailable',
    'assigneeIds',
  ]);
  expect(await idsOf(admin, `/api/jobs?projectId=${projectId}`)).toEqual([]);

  const job = await bodyOf(
    plan({ methods: ['VT', 'UT', 'VT'], assigneeIds: [manager.id, manager.id] }),
  );
  expect(job).toMatchObject({
    state: 'planned',
    methods: ['UT', 'VT'],
    assignees: [{ id: manager.id }],
  });
  const other = await addProject(admin, organizationId);
  expect(refusalOf(await admin.patch(`/api/jobs/${job.id}`, { projectId: other.id }))).toEqual([
    400,
    'job_stays',
    'projectId',
  ]);
});

test('jobs are filtered, ordered by day, and laid out on a calendar', async () => {
  const { id: projectId } = await addProject(admin, organizationId);
  const site = await addSite(admin, organizationId, { name: 'Kâğıt Fabrikası' });
  const add = async (plannedDate, fields) =>
    (await addJob(admin, projectId, { plannedDate, ...fields })).id;
  const undated = await add(null, { methods: ['RT'] });
  const today = await add(dayIn('Europe/Istanbul'), { assigneeIds: [manager.id] });
  const late = await add('2024-02-29', { siteId: site.id });
  const done = [];
  for (let count = 0; count < 4; count += 1) done.push(await add('2024-02-01', { state: 'done' }));

  const find = (query, client = admin) =>
    idsOf(client, `/api/jobs?projectId=${projectId}&${query}`);
  expect(await find('open=true&order=earliest')).toEqual([late, today, undated]);
  expect(await find('pageSize=2')).toEqual([undated, today]);
  expect(await find('due=true')).toEqual([today, late]);
  expect(await find('from=2024-02-29')).toEqual([today, late]);
  expect(await find('mine=true', manager.client)).toEqual([today]);
  expect(await find('mine=true')).toEqual([]);
  expect(await find('plannedDate=2024-02-29')).toEqual([late]);
  expect(await find('method=RT')).toEqual([undated]);
  expect(await find('q=kagit')).toEqual([late]);
  const { items } = await bodyOf(admin.get(`/api/jobs?projectId=${projectId}`));
  expect(items.filter(({ isOverdue }) => isOverdue).map(({ id }) => id)).toEqual([late]);

  const { days } = await bodyOf(
    admin.get(`/api/jobs/calendar?projectId=${projectId}&month=2024-02`),
  );
  expect(days.map(({ date, total, jobs }) => [date, total, jobs.map(({ id }) => id)])).toEqual([
    ['2024-02-01', 4, done.slice(0, 3)],
    ['2024-02-29', 1, [late]],
  ]);
  expect(days[1].jobs[0]).toMatchObject({
    organizationName: customer.organizationName,
    isOverdue: true,
  });
  expect(refusalOf(await admin.get('/api/jobs/calendar?month=2024-13'))).toEqual([
    400,
    'invalid_month',
    'month',
  ]);
});

test('a job outlives its site and its staff, and a project its customer', async () => {
  const inspector = await addStaff(admin, 'manager');
  const leaver = await addCustomer(admin, { organizationId });
  const project = await addProject(admin, organizationId, { customerId: leaver.id });
  const site = await addSite(admin, organizationId);
  const { id } = await addJob(admin, project.id, { siteId: site.id, assigneeIds: [inspector.id] });

  await bodyOf(admin.patch(`/api/users/${inspector.id}`, { isActive: false }));
  expect(await idsOf(admin, '/api/jobs/assignees')).not.toContain(inspector.id);
  await bodyOf(admin.patch(`/api/jobs/${id}`, { assigneeIds: [inspector.id, manager.id] }));
  await bodyOf(
    admin.patch(`/api/customers/${leaver.id}`, {
      organizationId: (await addOrganization(admin)).id,
    }),
  );
  expect(await bodyOf(admin.get(`/api/projects/${project.id}`))).toMatchObject({
    customerId: null,
    customerName: null,
  });

  for (const path of [`users/${inspector.id}`, `sites/${site.id}`, `customers/${leaver.id}`])
    expect((await admin.delete(`/api/${path}`)).status).toBe(204);
  expect(await bodyOf(admin.get(`/api/jobs/${id}`))).toMatchObject({
    siteId: null,
    assignees: [{ id: manager.id }],
  });
});

test('documents keep their job and project from being deleted', async () => {
  const project = await addProject(admin, organizationId);
  const job = await addJob(admin, project.id);
  const draft = await addDraft(admin, organizationId, { jobId: job.id });

  expect(refusalOf(await admin.delete(`/api/jobs/${job.id}`))).toEqual([409, 'job_has_records']);
  expect((await admin.delete(`/api/projects/${project.id}`)).body.error.message).toBe(
    'Bu proje silinemez, çünkü ona bağlı 1 iş ve 1 döküman var.',
  );
  for (const path of [`documents/${draft.id}`, `jobs/${job.id}`, `projects/${project.id}`])
    expect((await admin.delete(`/api/${path}`)).status).toBe(204);
  const { items } = await bodyOf(admin.get(`/api/audit-events?recordId=${project.id}`));
  expect(items[0]).toMatchObject({ action: 'project.deleted', recordName: project.code });
});
