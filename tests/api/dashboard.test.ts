import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { addDays, dayIn } from '@mihenk/shared/dates';
import { afterAll, expect, test } from 'vitest';
import { bodyOf, signIn } from '../harness/client';
import { waitOutMidnight } from '../harness/midnight';
import { startProductWithMail } from '../harness/product-with-mail';
import { addItem, addReportOn } from './support/equipment';
import { addDraft, addOrganization, addReleased, addStaff } from './support/people';
import { addProject } from './support/projects';

// At any hour, one of these two is on another day than the default zone.
const TIME_ZONE = ['Pacific/Kiritimati', 'Etc/GMT+12'].find(
  (zone) => dayIn(zone) !== dayIn('Europe/Istanbul'),
);
await waitOutMidnight(TIME_ZONE);
const product = await startProductWithMail({ env: { TIME_ZONE } });
afterAll(() => product.stop());

const admin = await signIn(product.url, product.admin);
const firm = await addOrganization(admin, 'Çelik Halat A.Ş.');

test('the calendar’s today is that of TIME_ZONE', async () => {
  const today = dayIn(TIME_ZONE);
  expect(await bodyOf(admin.get('/api/jobs/calendar'))).toEqual({
    today,
    month: today.slice(0, 7),
    days: [],
  });
});

test('the chart counts released reports, and no drafts', async () => {
  await addReleased(admin, firm.id, { name: 'Kanca raporu', reportNumber: 'R-77' });
  await addDraft(admin, firm.id, { name: 'Zincir raporu' });
  const { months } = await bodyOf(admin.get('/api/dashboard/releases'));
  expect(months.map(({ count }) => count)).toEqual([...Array(11).fill(0), 1]);
  expect(months.at(-1).month).toBe(dayIn(TIME_ZONE).slice(0, 7));
});

test('a plan is met by an inspection from its own day on, by the calendar of TIME_ZONE', async () => {
  const { id: organizationId } = await addOrganization(admin);
  const { id: equipmentId } = await addItem(admin, organizationId);
  const job = { equipmentIds: [equipmentId], title: 'Örnek kontrol', projectName: 'Örnek proje' };
  await bodyOf(admin.post('/api/planning/jobs', job));
  const jobAfterReportOf = async (inspectionDate) => {
    await addReportOn(admin, organizationId, [{ equipmentId, inspectionDate }]);
    return (await bodyOf(admin.get(`/api/planning/items?ids=${equipmentId}`))).items[0].job;
  };
  expect(await jobAfterReportOf(addDays(dayIn(TIME_ZONE), -1))).toMatchObject({ title: job.title });
  expect(await jobAfterReportOf(dayIn(TIME_ZONE))).toBeNull();
});

test('one search finds organizations, projects and reports, five of each', async () => {
  const other = await addOrganization(admin, 'Örnek Tersane');
  for (let count = 0; count < 6; count += 1)
    await addProject(admin, other.id, { name: 'Isı değiştirici' });
  const report = await addDraft(admin, other.id, { name: 'Isı raporu', reportNumber: 'R-78' });
  const find = (q) => bodyOf(admin.get(`/api/search?q=${encodeURIComponent(q)}`));

  expect((await find('CELIK')).organizations).toEqual([
    { id: firm.id, name: firm.name, detail: '' },
  ]);
  const { projects, documents } = await find('isi');
  expect(projects).toHaveLength(5);
  expect(documents).toEqual([
    { id: report.id, name: 'Isı raporu', detail: 'R-78 · Örnek Tersane' },
  ]);
  for (const q of [' ', '%', '"']) expect(Object.values(await find(q)).flat()).toEqual([]);
});

test('the status shows what is really broken, and tells only admins why', async () => {
  const probe = async (client) =>
    Object.fromEntries(
      (await bodyOf(client.get('/api/dashboard/status'))).probes.map(({ name, ...rest }) => [
        name,
        rest,
      ]),
    );
  const files = path.join(product.dataDir, 'files');
  const stored = async () =>
    (await readdir(files, { recursive: true, withFileTypes: true })).filter((entry) =>
      entry.isFile(),
    ).length;
  const { client: editor } = await addStaff(admin, 'editor');
  await mkdir(files, { recursive: true });
  const before = await stored();
  const ok = { state: 'ok', reason: null };
  expect(await probe(admin)).toMatchObject({
    database: ok,
    signIn: ok,
    mail: ok,
    site: ok,
    storage: { reason: null },
  });
  expect(await stored()).toBe(before);

  await product.mail.pause();
  await rename(files, `${files}-away`);
  await writeFile(files, '');
  const [forAdmin, forEditor] = [await probe(admin), await probe(editor)];
  await rm(files);
  await rename(`${files}-away`, files);

  expect(forAdmin).toMatchObject({
    database: ok,
    storage: { state: 'failed', reason: expect.stringContaining('ENOTDIR') },
    mail: { state: 'failed', reason: expect.stringContaining('ECONNREFUSED') },
  });
  const failed = { state: 'failed', reason: null };
  expect(forEditor).toMatchObject({ storage: failed, mail: failed });
  expect((await probe(admin)).storage.reason).toBeNull();
});
