import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, expect, test } from 'vitest';
import { addChat, reply } from '../../api/support/chats';
import { addCustomer, addReleased, IN_ENGLISH } from '../../api/support/people';
import { bodyOf, createClient, signIn } from '../../harness/client';
import { createTestDatabase } from '../../harness/database';
import { METRICS_TOKEN, readMetrics } from '../../harness/metrics';
import { startProductWithMail } from '../../harness/product-with-mail';
import { unique } from '../../harness/samples';
import { publishItem } from '../../harness/site';
import { waitFor } from '../../harness/wait';
import { startRelay } from './relay';

const database = await createTestDatabase();
const relay = await startRelay(database.url);
const product = await startProductWithMail({ env: { DATABASE_URL: relay.url, METRICS_TOKEN } });
afterAll(() => product.stop().finally(relay.stop).finally(database.drop));
const admin = await signIn(product.url, product.admin);
const visitor = createClient(product.url);
const customer = await addCustomer(admin);

const readiness = async () => (await visitor.get('/readyz')).status;
const logSince = (mark) =>
  product
    .output()
    .slice(mark)
    .split('\n')
    .filter((line) => line.startsWith('{') && line.endsWith('}'))
    .map((line) => JSON.parse(line));

async function recover() {
  await relay.mend();
  await waitFor('readiness', async () => (await readiness()) === 200);
  // The rate limits have connections of their own, each of which may fail once more.
  await expect.poll(async () => (await visitor.get('/api/verify/AAAA')).status).toBe(404);
}
afterEach(() => relay.mend());

async function expectRefusals() {
  const answers = await Promise.all([
    admin.get('/api/documents', IN_ENGLISH),
    admin.post('/api/organizations', { name: unique('Örnek Firma') }, IN_ENGLISH),
    visitor.post('/api/auth/login', product.admin, IN_ENGLISH),
    visitor.get('/api/verify/AAAA', IN_ENGLISH),
    visitor.post('/graphql', { query: '{ regions { total } }' }, IN_ENGLISH),
    admin.get('/cms/admin/users/me', IN_ENGLISH),
  ]);
  const error = { code: 'unavailable', message: expect.stringContaining('try again') };
  expect(
    answers.map(({ status, headers, body }) => [status, headers.get('retry-after'), body]),
  ).toEqual(answers.map(() => [503, '5', { error }]));
}

async function expectEverythingToWork() {
  const { id } = await addReleased(admin, customer.organizationId);
  await product.mail.waitForMail(customer.email, new RegExp(id));
  await signIn(product.url, product.admin);
  expect((await admin.get('/cms/admin/users/me')).status).toBe(200);
  const { data } = await bodyOf(visitor.post('/graphql', { query: '{ regions { total } }' }));
  expect(data.regions.total).toBeGreaterThan(0);
}

test.each([
  ['is down', relay.refuse],
  ['takes connections and never answers', relay.silence],
])(
  'while the database %s, the site serves and the rest says 503; then all recovers',
  async (_, fail) => {
    const chat = await addChat(product.url);
    const mark = product.output().length;
    fail();
    if (fail === relay.refuse) await expect.poll(readiness).toBe(503);
    // Where the server is silent, these are under way before the outage is known.
    await expectRefusals();
    await expect.poll(() => product.output().slice(mark)).toContain('the database is away');
    await expectRefusals();

    expect(await readiness()).toBe(503);
    for (const path of [
      '/healthz',
      '/',
      '/en/services',
      '/portal',
      '/uploads/sample-brochure-en.pdf',
    ])
      expect((await visitor.get(path)).status, path).toBe(200);
    const metrics = await readMetrics(product.url);
    expect(metrics.mihenk_database_up).toBe(0);
    expect(Object.keys(metrics).join()).not.toContain('mihenk_outbox');

    await recover();
    await expectEverythingToWork();
    const stream = await chat.listen();
    await reply(admin, chat, 'Yeniden buradayız');
    await stream.find(({ message }) => message?.text === 'Yeniden buradayız');
    stream.close();
    const messages = logSince(mark).map(({ message }) => message);
    expect(messages.filter((message) => message.startsWith('the database is'))).toEqual([
      'the database is away',
      'the database is back',
    ]);
  },
);

test('a write whose COMMIT never arrives is not acknowledged, and a cut alone is no outage', async () => {
  const name = unique('Örnek Firma');
  const mark = product.output().length;
  void relay.when(/insert into "organizations".*COMMIT/s, relay.cut);
  expect((await admin.post('/api/organizations', { name })).status).toBe(503);

  await recover();
  expect((await bodyOf(admin.get(`/api/organizations?q=${name}`))).total).toBe(0);
  await expectEverythingToWork();
  expect(product.output().slice(mark)).not.toContain('the database is away');
});

test('after a failover that leaves the old connections silent, requests do not wait for ever', async () => {
  relay.silence();
  await relay.mend();
  expect((await admin.get('/api/documents')).status).toBe(503);
  await recover();
  await expectEverythingToWork();
});

test('a build that loses the database leaves the last release, the log stays quiet, and the site catches up', async () => {
  const home = (await visitor.get('/')).body;
  // Only the builder reads these.
  const lost = relay.when(/from \S*"content_changes"/, relay.refuse);
  const { slug, title } = await publishItem(admin, { type: 'news' });
  await lost;
  const failing = async () => (await readMetrics(product.url)).mihenk_site_build_failing;
  await expect.poll(failing).toBe(1);
  expect((await visitor.get('/')).body).toBe(home);
  expect((await visitor.get(`/news/${slug}`)).status).toBe(404);

  // Longer than the pause of every frequent worker.
  const mark = product.output().length;
  await sleep(5500);
  expect(logSince(mark)).toEqual([]);

  await recover();
  await expect.poll(async () => (await visitor.get(`/news/${slug}`)).body).toContain(title);
  await expect.poll(failing).toBe(0);
  expect(
    (await readMetrics(product.url))['mihenk_site_builds_total{outcome="failed"}'],
  ).toBeGreaterThan(0);
});

test('without the database it stops cleanly, and refuses to start in one line', async () => {
  relay.refuse();
  await expect.poll(readiness).toBe(503);
  await expect(product.restart()).rejects.toThrow(
    /Starting the server…\n[^\n]*The database at DATABASE_URL cannot be opened: [^\n]*ECONNREFUSED[^\n]*\n$/,
  );
});
