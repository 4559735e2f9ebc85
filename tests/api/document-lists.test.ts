import { dayIn, startOfDay } from '@mihenk/shared/dates';
import { expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { unique } from '../harness/samples';
import { sharedProduct } from '../harness/shared-product';
import { withDatabase } from './support/database';
import {
  addCorrection,
  addCustomer,
  addDraft,
  addOrganization,
  addReleased,
  addStaff,
} from './support/people';
import { addJob, addProject } from './support/projects';

const product = await sharedProduct();
const admin = await signIn(product.url, product.admin);
const companyWord = unique('firma');
const { id: organizationId } = await addOrganization(admin, `Işık ${companyWord}`);
const reader = await addCustomer(admin, { organizationId });
const colleague = await addCustomer(admin, { organizationId });
const outsider = await addCustomer(admin);
const project = await addProject(admin, organizationId);
const job = await addJob(admin, project.id);

/** In every description, to tell these documents from those of other tests. */
const tag = unique('etiket');
const add = (make, name, fields) =>
  make(admin, organizationId, { name, description: tag, ...fields });
const rope = await add(addReleased, 'Çelik Halat', { method: 'MT', jobId: job.id });
const heat = await add(addReleased, 'Isı %50 "Kâğıt"', {
  type: 'certificate',
  reportNumber: unique('K_7'),
});
const personal = await add(addReleased, 'Kişisel', { customerId: reader.id });
const archived = await add(addReleased, 'Eski');
const suspended = await add(addReleased, 'Askıda');
const draft = await add(addDraft, 'Taslak');
await admin.post(`/api/documents/${archived.id}/archive`);
await admin.post(`/api/documents/${suspended.id}/suspend`);
await addCorrection(admin, heat.id);

async function found(client, filter = {}) {
  const { items, total } = await bodyOf(
    client.get(`/api/documents?${new URLSearchParams(filter)}`),
  );
  expect(total).toBe(items.length);
  return items.map(({ name }) => name);
}
const names = (...documents) => documents.map(({ name }) => name);
const counts = (client, query = '') => bodyOf(client.get(`/api/documents/counts${query}`));

test('a customer’s list holds what is final, and the archive only on request', async () => {
  expect(await found(reader.client)).toEqual(names(personal, heat, rope));
  expect(await found(colleague.client)).toEqual(names(heat, rope));
  expect(await found(reader.client, { status: 'archived' })).toEqual(names(archived));
  expect(await found(reader.client, { status: 'draft' })).toEqual([]);
  expect(await found(reader.client, { status: 'suspended' })).toEqual(names(suspended));
  expect(await found(colleague.client, { awaitingRelease: true })).toEqual(names(heat, rope));
  expect(await counts(colleague.client)).toEqual({
    total: 2,
    draft: 0,
    final: 2,
    suspended: 1,
    archived: 1,
    awaitingRelease: 0,
    new: 2,
  });
  expect((await reader.client.get('/api/documents?pageSize=2&page=1')).body).toMatchObject({
    total: 3,
    items: [{ id: personal.id }, { id: heat.id }],
  });
});

test('staff filter and count, within a company and across all', async () => {
  for (const within of [{ organizationId }, { q: tag }]) {
    for (const [filter, expected] of [
      [{ projectId: project.id }, [rope]],
      [{ jobId: job.id }, [rope]],
      [{ method: 'MT' }, [rope]],
      [{ type: 'certificate' }, [heat]],
      [{ reportNumber: heat.reportNumber }, [heat]],
      [{ customerId: reader.id }, [personal]],
      [{ status: 'suspended' }, [suspended]],
      [{ awaitingRelease: true }, [draft, heat]],
      [{ awaitingRelease: false }, [suspended, archived, personal, rope]],
      [{ to: '2020-01-01' }, []],
    ]) {
      expect(await found(admin, { ...within, ...filter })).toEqual(names(...expected));
    }
    expect(await counts(admin, `?${new URLSearchParams(within)}`)).toEqual({
      total: 6,
      draft: 1,
      final: 3,
      suspended: 1,
      archived: 1,
      awaitingRelease: 2,
      new: 0,
    });
  }
});

test('a customer’s dates are days of release in the firm’s time zone', async () => {
  await withDatabase(product, (db) =>
    db('documents').where({ id: rope.id }).update({ released_at: '2025-10-28T21:30:00.000Z' }),
  );
  expect(await found(reader.client, { from: '2025-10-29', to: '2025-10-29' })).toEqual(names(rope));
  expect(await found(reader.client, { to: '2025-10-28' })).toEqual([]);
  expect(
    await found(colleague.client, { from: '2025-10-30', to: dayIn('Europe/Istanbul') }),
  ).toEqual(names(heat));
});

test.each([
  ['celik', [rope]],
  ['ÇELİK', [rope]],
  ['halat CELIK', [rope]],
  ['Çelik'.normalize('NFD'), [rope]],
  // Two letters that no random hex suffix can hold.
  ['Lİ', [rope]],
  ['isi kagit', [heat]],
  ['%', [heat]],
  ['%50', [heat]],
  ['"kagit"', [heat]],
  [heat.reportNumber, [heat]],
  ['k_7', [heat]],
  ['ce_ik', []],
  ['c%k', []],
  ['celik*', []],
  ['celik OR isi', []],
  ['halatcelik', []],
])('a search for %s finds the same with the index and without', async (q, expected) => {
  expect(await found(colleague.client, { q })).toEqual(names(...expected));
  expect(await found(admin, { q: `${q} ${tag}` })).toEqual(names(...expected));
});

test('staff find documents by their company’s name, and the index follows edits', async () => {
  expect(await found(admin, { q: companyWord })).toHaveLength(6);
  expect(await found(admin, { q: companyWord, organizationId })).toEqual([]);
  expect(await found(admin, { q: `${companyWord} halat` })).toEqual(names(rope));
  const [before, after] = [unique('önce'), unique('sonra')];
  const { id } = await addDraft(admin, outsider.organizationId, { name: before });
  await admin.patch(`/api/documents/${id}`, { name: after });
  expect([await found(admin, { q: before }), await found(admin, { q: after })]).toEqual([
    [],
    [after],
  ]);
  await admin.delete(`/api/documents/${id}`);
  expect(await found(admin, { q: after })).toEqual([]);
});

test('no filter, count, history or file tells an outsider anything', async () => {
  const { client } = outsider;
  for (const filter of [
    { q: tag },
    { q: companyWord },
    { organizationId },
    { projectId: project.id },
    { jobId: job.id },
    { customerId: reader.id },
    { reportNumber: heat.reportNumber },
  ]) {
    const query = `?${new URLSearchParams(filter)}`;
    expect(await found(client, filter)).toEqual([]);
    expect(Math.max(...Object.values(await counts(client, query)))).toBe(0);
    expect((await client.get(`/api/documents/bulk-download${query}`)).status).toBe(404);
  }
  for (const path of [
    '/ID',
    '/ID/file?revision=1',
    '/ID/preview',
    '/ID/revisions',
    '/bulk-download?ids=ID',
  ]) {
    const { status, body } = await client.get(`/api/documents${path.replace('ID', 'no-such')}`);
    expect(status).toBe(404);
    for (const [person, { id }] of [
      [outsider, rope],
      [colleague, personal],
      [reader, draft],
      [reader, suspended],
    ])
      expect(await person.client.get(`/api/documents${path.replace('ID', id)}`)).toMatchObject({
        status,
        body,
      });
  }
});

test('staff view a portal as its company does, under their own name', async () => {
  const as = `?as=${organizationId}`;
  const manager = await addStaff(admin, 'manager');
  const { client } = manager;
  expect((await client.get(`/api/documents${as}`)).body.items).toMatchObject([
    { id: heat.id, revision: 1, isNew: false, uploadedBy: null },
    { id: rope.id },
  ]);
  expect((await client.get(`/api/projects${as}`)).body.items).toMatchObject([{ id: project.id }]);
  for (const { id } of [personal, draft])
    expect((await client.get(`/api/documents/${id}${as}`)).status).toBe(404);
  await bodyOf(client.get(`/api/documents/${rope.id}/file${as}`));
  expect((await admin.get(`/api/documents/${rope.id}/downloads`)).body.items).toContainEqual(
    expect.objectContaining({ accountId: manager.id, isStaff: true, kind: 'download' }),
  );
  expect((await counts(colleague.client)).new).toBe(2);

  expect((await client.get(`/api/auth/me${as}`)).body.user.role).toBe('manager');
  expect((await client.get('/api/documents?as=no-such')).status).toBe(404);
  for (const other of [outsider, await addStaff(admin, 'editor')])
    expect((await other.client.get(`/api/documents${as}`)).status).toBe(403);
  const { paths } = await bodyOf(admin.get('/api/openapi.json'));
  const takesAs = (path) => paths[path].get.parameters.some(({ name }) => name === 'as');
  expect(['/documents', '/jobs', '/users'].map(takesAs)).toEqual([true, true, false]);
});

test('a document is new to each person until they open it, and again when it is corrected', async () => {
  const unopened = (person) => found(person.client, { isNew: true });
  await reader.client.get(`/api/documents/${heat.id}/preview`);
  await reader.client.post('/api/documents/seen', { ids: [personal.id, draft.id] });
  expect([await unopened(reader), await unopened(colleague)]).toEqual([
    names(rope),
    names(heat, rope),
  ]);

  await bodyOf(admin.post(`/api/documents/${heat.id}/release`));
  await reader.client.get(`/api/documents/${heat.id}/file?revision=1`);
  expect((await reader.client.get('/api/documents')).body.items).toMatchObject([
    { id: heat.id, isNew: true },
    { id: personal.id, isNew: false },
    { id: rope.id, isNew: true },
  ]);
  await bodyOf(reader.client.post('/api/documents/seen'));
  expect(await unopened(reader)).toEqual([]);
});

test('the chart counts reports and certificates, in months of the firm’s time zone', async () => {
  const chart = async () => (await bodyOf(admin.get('/api/dashboard/releases'))).months;
  const start = startOfDay('Europe/Istanbul', `${(await chart())[5].month}-01`).getTime();
  for (const [type, time] of [
    ['report', start - 1],
    ['report', start],
    ['certificate', start],
    ['image', start],
  ]) {
    const { id } = await addReleased(admin, outsider.organizationId, { type });
    await withDatabase(product, (db) =>
      db('document_revisions')
        .where({ document_id: id })
        .update({ released_at: new Date(time).toISOString() }),
    );
  }
  expect((await chart()).slice(3, 7).map(({ count }) => count)).toEqual([0, 1, 2, 0]);
});
