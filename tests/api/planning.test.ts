import { addMonths } from '@mihenk/shared/dates';
import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { addDraftOn, addItem, addReportOn, cover, getItem, inDays } from './support/equipment';
import { addCorrection, addOrganization, IN_ENGLISH, statusesOf } from './support/people';
import { addProject, addSite } from './support/projects';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);

const read = (path, query) => bodyOf(admin.get(`/api/${path}?${new URLSearchParams(query)}`));
const idsOf = (items) => items.map(({ id }) => id);
const jobOf = async ({ id }) => (await read('planning/items', { ids: id })).items[0].job;

function plan(items, fields = {}) {
  const job = { equipmentIds: idsOf(items), title: 'Örnek kontrol', projectName: 'Örnek proje' };
  return admin.post('/api/planning/jobs', { ...job, ...fields }, IN_ENGLISH);
}

test('what falls due is counted by period, and grouped by customer and site in Turkish order', async () => {
  const q = unique('takvim');
  const denizli = await addOrganization(admin, unique('Denizli Örnek'));
  const corum = await addOrganization(admin, unique('Çorum Örnek'));
  const izmir = await addSite(admin, corum.id, { name: 'İzmir' });
  const igdir = await addSite(admin, corum.id, { name: 'Iğdır' });
  const add = (owner, nextDueDate, fields) =>
    addItem(admin, owner.id, { name: q, nextDueDate, ...fields });
  const inMonths = (months) => addMonths(inDays(0), months);

  const planned = await add(corum, inDays(-400), { siteId: izmir.id });
  const late = await add(corum, inDays(-1), { siteId: izmir.id });
  await add(corum, inDays(-2));
  await add(corum, inDays(-2), { siteId: igdir.id });
  await add(denizli, inDays(-900));
  const today = await add(corum, inDays(0));
  await add(corum, inMonths(11));
  await add(corum, inMonths(12));
  await add(corum, inDays(-5), { status: 'retired' });
  const unfit = await add(corum, null);
  await addReportOn(admin, corum.id, [{ equipmentId: unfit.id, result: 'unfit' }]);
  const job = await bodyOf(plan([planned], { plannedDate: inDays(3) }));

  const { items: periods } = await read('planning/periods', { q });
  expect(periods).toHaveLength(14);
  expect(periods.filter(({ total }) => total > 0)).toEqual([
    { period: 'overdue', total: 5, unplanned: 4 },
    { period: 'unfit', total: 1, unplanned: 1 },
    { period: inDays(0).slice(0, 7), total: 1, unplanned: 1 },
    { period: inMonths(11).slice(0, 7), total: 1, unplanned: 1 },
  ]);

  const { items: groups } = await read('planning/groups', { q });
  expect(groups).toMatchObject([
    { organizationName: corum.name, site: 'Iğdır', total: 1 },
    { organizationName: corum.name, site: 'İzmir', total: 2, unplanned: 1 },
    { organizationName: corum.name, site: null, total: 1 },
    { organizationName: denizli.name, site: null, total: 1 },
  ]);
  expect(groups[1].items).toMatchObject([
    { id: late.id, job: null, daysLeft: -1 },
    { id: planned.id, job: { id: job.id, title: job.title, plannedDate: inDays(3) } },
  ]);
  expect(await read('planning/groups', { q, page: 2, pageSize: 2 })).toMatchObject({
    total: 4,
    items: groups.slice(2),
  });

  const listed = async (filters) =>
    (await read('planning/groups', { q, ...filters })).items.flatMap(({ items }) => idsOf(items));
  expect(await listed({ period: inDays(0).slice(0, 7) })).toEqual([today.id]);
  expect(await listed({ period: 'unfit' })).toEqual([unfit.id]);
  expect(await listed({ planned: true })).toEqual([planned.id]);
  expect(await listed({ planned: false, siteId: izmir.id })).toEqual([late.id]);
  expect((await admin.get('/api/planning/groups?period=2026-13')).status).toBe(400);
});

test('a selection that is sent many times at once gives one job in one new project', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const { id: siteId } = await addSite(admin, organizationId);
  const items = [
    await addItem(admin, organizationId, { siteId }),
    await addItem(admin, organizationId, { siteId }),
  ];

  const answers = await Promise.all(Array.from({ length: 5 }, () => plan([...items, items[0]])));
  expect(statusesOf(answers)).toEqual([201, 409, 409, 409, 409]);
  expect(answers.find(({ status }) => status === 409).body.error.message).toBe(
    '“Örnek Vinç” is already planned, in the job: Örnek kontrol',
  );
  const { items: jobs } = await read('jobs', { organizationId });
  expect(jobs).toMatchObject([{ siteId, projectName: 'Örnek proje', state: 'planned' }]);
  expect((await read('projects', { organizationId })).total).toBe(1);
  const listed = await read('equipment', { jobId: jobs[0].id });
  expect(idsOf(listed.items).sort()).toEqual(idsOf(items).sort());
});

test('a plan that is refused names its reason and leaves nothing behind', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const other = await addOrganization(admin);
  const item = await addItem(admin, organizationId);
  const retired = await addItem(admin, organizationId, { status: 'retired' });
  const cases = [
    ['job_of_one_organization', [item, await addItem(admin, other.id)]],
    ['unknown_reference', [item, { id: 'no-such' }]],
    ['retired_not_planned', [item, retired]],
    ['required', []],
    ['required', [item], { projectName: ' ' }],
    ['project_of_another', [item], { projectId: (await addProject(admin, other.id)).id }],
    ['site_elsewhere', [item], { siteId: (await addSite(admin, other.id)).id }],
  ];
  for (const [code, items, fields] of cases)
    expect((await plan(items, fields)).body.error.code).toBe(code);
  expect((await read('projects', { organizationId })).total).toBe(0);
  expect(await jobOf(item)).toBeNull();
});

test('an item is free again once it is taken off, its job is cancelled or its report is out', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const { id: projectId } = await addProject(admin, organizationId);
  const item = await addItem(admin, organizationId, { intervalMonths: 12 });
  const second = await addItem(admin, organizationId);
  const first = await bodyOf(plan([item], { projectId }));
  const job = await bodyOf(plan([second], { projectId }));
  const addTo = ({ id }) => admin.post(`/api/jobs/${id}/equipment`, { equipmentIds: [item.id] });
  expect(job.projectId).toBe(projectId);

  expect(statusesOf([await addTo(first), await addTo(job)])).toEqual([204, 409]);
  await bodyOf(admin.patch(`/api/jobs/${first.id}`, { state: 'cancelled' }));
  expect((await addTo(job)).status).toBe(204);
  expect((await admin.delete(`/api/jobs/${job.id}/equipment/${second.id}`)).status).toBe(204);
  expect(await jobOf(second)).toBeNull();

  const equipmentId = item.id;
  await addReportOn(admin, organizationId, [{ equipmentId, inspectionDate: inDays(-300) }]);
  expect((await jobOf(item)).id).toBe(job.id);
  await addReportOn(admin, organizationId, [{ equipmentId, result: 'unfit' }]);
  expect(await jobOf(item)).toBeNull();
  const again = await bodyOf(plan([item], { projectId }));
  expect((await jobOf(item)).id).toBe(again.id);

  // A job that is older than the report counts too, if the item is put on it afterwards.
  await bodyOf(admin.patch(`/api/jobs/${again.id}`, { state: 'cancelled' }));
  await bodyOf(admin.delete(`/api/jobs/${job.id}/equipment/${item.id}`));
  await bodyOf(addTo(job));
  expect((await jobOf(item)).id).toBe(job.id);
});

test('the dates that a draft or a correction foretells are those that its release sets', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const add = (name, lastInspectionDate) =>
    addItem(admin, organizationId, { name, lastInspectionDate, intervalMonths: 6 });
  const items = [await add('A', inDays(-170)), await add('B', null), await add('C', inDays(-1))];
  const [a, b, c] = items.map(({ id }) => ({ equipmentId: id, inspectionDate: inDays(-10) }));
  const { id } = await addDraftOn(admin, organizationId, [a, { ...b, nextDueDate: inDays(40) }, c]);

  async function expectRelease(effects) {
    const dates = () =>
      Promise.all(items.map(async (item) => (await getItem(admin, item.id)).nextDueDate));
    const { items: outlook } = await read(`documents/${id}/due-dates`);
    expect(outlook).toMatchObject(effects);
    expect(await dates()).toEqual(outlook.map(({ dueNow }) => dueNow));
    await bodyOf(admin.post(`/api/documents/${id}/release`));
    expect(await dates()).toEqual(outlook.map(({ dueOnRelease }) => dueOnRelease));
  }

  await expectRelease([
    { dueOnRelease: addMonths(inDays(-10), 6), isOutdated: false },
    { dueNow: null, dueOnRelease: inDays(40) },
    { dueOnRelease: items[2].nextDueDate, isOutdated: true },
  ]);
  await addCorrection(admin, id);
  await bodyOf(cover(admin, id, [{ ...b, nextDueDate: inDays(50) }, c]));
  await expectRelease([
    { isCovered: false, dueOnRelease: items[0].nextDueDate },
    { isCovered: true, dueOnRelease: inDays(50) },
    { isOutdated: true },
  ]);
});
