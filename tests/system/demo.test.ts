import { createHash } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../ops/support/root';
import { RUNNING } from '../../ops/cli/announcements';
import { bodyOf, createClient, signIn } from '../harness/client';
import { createTestDatabase } from '../harness/database';
import { demoLogins } from '../harness/demo';
import { launchForTest, mihenk, outcomeOf, ownPlace } from './support';

const LISTS = [
  'organizations',
  'sites',
  'projects',
  'jobs',
  'documents',
  'equipment',
  'findings',
  'requests',
  'chats',
  'users',
  'customers',
];

test('`npm start -- --demo` adds the samples once, mails nobody, and refuses real customers', async () => {
  const database = await createTestDatabase();
  onTestFinished(() => database?.drop());
  const env = {
    ...(await ownPlace()),
    DATABASE_URL: database?.url,
    npm_config_update_notifier: 'false',
  };
  const url = `http://127.0.0.1:${env.PORT}`;

  async function start() {
    const launched = launchForTest(['npm', 'start', '--', '--demo'], { env });
    await launched.waitForOutput('demo-customer@example.com');
    expect(launched.output()).toContain(RUNNING);
    expect(launched.output()).not.toContain('/setup');
    const logins = demoLogins(launched.output());
    const clients = {};
    for (const [role, login] of Object.entries(logins)) {
      clients[role] = await signIn(url, login);
      expect((await bodyOf(clients[role].get('/api/auth/me'))).user.role).toBe(role);
    }
    expect(Object.keys(clients)).toEqual(['admin', 'manager', 'editor', 'customer']);
    const totals = {};
    for (const list of [...LISTS, 'outbox'])
      totals[list] = (await bodyOf(clients.admin.get(`/api/${list}`))).total;
    const stop = () => launched.child.kill('SIGTERM') && launched.exited;
    return { ...clients, logins, totals, stop };
  }

  const began = new Date().toISOString();
  const first = await start();
  expect(first.totals).toEqual({
    organizations: 1,
    sites: 2,
    projects: 4,
    jobs: 9,
    documents: 11,
    equipment: 14,
    findings: 4,
    requests: 4,
    chats: 1,
    users: 3,
    customers: 1,
    outbox: 0,
  });
  expect(await bodyOf(first.manager.get('/api/documents/counts'))).toMatchObject({
    draft: 2,
    final: 7,
    suspended: 1,
    archived: 1,
    awaitingRelease: 3,
  });

  const [revised] = (await bodyOf(first.customer.get('/api/documents?q=govde'))).items;
  const { items: revisions } = await bodyOf(
    first.customer.get(`/api/documents/${revised.id}/revisions`),
  );
  expect(revisions.map(({ state }) => state)).toEqual(['valid', 'superseded']);
  for (const { revision, verificationCode, state } of revisions) {
    const { bytes } = await first.customer.get(
      `/api/documents/${revised.id}/file?revision=${revision}`,
    );
    expect(bytes.toString('latin1').replaceAll('-', '')).toContain(verificationCode);
    expect(await bodyOf(createClient(url).get(`/api/verify/${verificationCode}`))).toMatchObject({
      state,
      sha256: createHash('sha256').update(bytes).digest('hex'),
    });
  }

  expect(await bodyOf(first.customer.get('/api/equipment/summary'))).toMatchObject({
    unfit: 1,
    overdue: 2,
    due30: 3,
    due90: 5,
    current: 4,
    undated: 1,
    retired: 1,
  });
  const [tank] = (await bodyOf(first.customer.get('/api/equipment?q=HT-2'))).items;
  expect((await bodyOf(first.customer.get(`/api/equipment/${tank.id}/inspections`))).total).toBe(2);
  expect(await bodyOf(first.customer.get('/api/findings/counts'))).toMatchObject({
    overdue: 1,
    answered: 1,
    closed: 1,
  });
  expect(tank.createdAt < began).toBe(true);
  for (const log of ['audit-events', `organizations/${tank.organizationId}/activity`]) {
    const { items } = await bodyOf(first.admin.get(`/api/${log}?pageSize=100`));
    const times = items.map(({ createdAt }) => createdAt);
    expect(times.length).toBeGreaterThan(1);
    expect(times.filter((time) => time < began)).toEqual([]);
    expect(times).toEqual(times.toSorted().toReversed());
  }
  const received = await bodyOf(first.admin.get('/api/audit-events?action=request.received'));
  expect(received.items.map(({ actorName }) => actorName)).toEqual([
    'Deniz Örnek',
    'Deniz Örnek',
    null,
    null,
  ]);
  expect(await first.stop()).toEqual({ code: 0, signal: null });

  const second = await start();
  expect(second.totals).toEqual(first.totals);
  expect((await createClient(url).post('/api/auth/login', first.logins.admin)).status).toBe(401);
  await bodyOf(second.admin.post('/api/organizations', { name: 'Gerçek Müşteri A.Ş.' }));
  await second.stop();

  const refused = await outcomeOf(mihenk(ROOT, ['start', '--demo'], env));
  expect(refused.code).toBe(1);
  expect(refused.output).toContain('This database has real customers');
  expect(refused.output).not.toMatch(/@example\.com|\n +at /);
}, 180_000);
