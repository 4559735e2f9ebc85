import { execFileSync } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { addChat, passMinutes, reply, textsOf } from '../../api/support/chats';
import { addImage, addRecord, panelOf, samplePng } from '../../api/support/content';
import { withDatabase } from '../../api/support/database';
import { addItem, inDays } from '../../api/support/equipment';
import {
  addCustomer,
  addOrganization,
  addReleased,
  addStaff,
  codeOf,
  enrol,
  tokenOf,
  tryPassword,
} from '../../api/support/people';
import { addMessage } from '../../api/support/requests';
import { OWNER, walkMainJourney } from '../../browser/support/main-journey';
import { OWN_HOSTS_ONLY, watchForProblems } from '../../browser/support/watch';
import { trustedCertificate, trustFlag } from '../../harness/certificate';
import { CHROMIUM_FLAGS, findChromium } from '../../harness/chromium';
import { bodyOf, createClient, signIn } from '../../harness/client';
import { startCluster } from '../../harness/cluster';
import { openEvents } from '../../harness/events';
import { startProduct } from '../../harness/product';
import { samplePdf, unique } from '../../harness/samples';
import { waitFor } from '../../harness/wait';

const RATE_FACTOR = 10;
const cluster = await startCluster({ RATE_LIMIT_FACTOR: String(RATE_FACTOR) });
afterAll(() => cluster.stop());
const { proxy, mail } = cluster;
const [a, b] = cluster.instances;
const setupLink = a.setupLink();

const sql = (work) => withDatabase(a, work);
const is = (type) => (event) => event.type === type;
const says = (text) => (event) => event.message?.text === text;
const statusOf = async (answer) => (await answer).status;
const pageAt = ({ url }, { slug }) => createClient(url).get(`/services/${slug}`);
const siteState = (client) => bodyOf(client.get('/api/site-build'));

/** The same browser, when its next request goes to this instance. */
function at({ url }, client) {
  const moved = createClient(url);
  for (const [name, value] of client.cookies) moved.cookies.set(name, value);
  return moved;
}

/** The journey makes the owner, unless a test is run without it. */
async function ownerAt({ url }) {
  await createClient(url).post('/api/auth/setup', {
    ...OWNER,
    passwordConfirmation: OWNER.password,
    token: tokenOf(setupLink),
  });
  return signIn(url, OWNER);
}

async function listen(client, address) {
  const stream = await openEvents(client, address);
  onTestFinished(stream.close);
  await stream.find((event) => event.type === 'ready' || event.chat === null);
  return stream;
}

const showsOnline = ({ events }) => events.findLast(is('presence')).online;

function cutInstancesOff() {
  return sql((db) =>
    db('pg_stat_activity')
      .whereRaw("application_name = 'mihenk instances' and datname = current_database()")
      .select(db.raw('pg_terminate_backend(pid)')),
  );
}

function outboxEmptied() {
  const unsent = (db) => db('outbox_mails').whereNot({ state: 'sent' }).pluck('recipient');
  return expect.poll(() => sql(unsent), { interval: 250 }).toEqual([]);
}

test('the main journey and a media upload in the panel, in a browser through nginx', async () => {
  expect(b.setupLink()).toBe(setupLink);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, ...OWN_HOSTS_ONLY, trustFlag(trustedCertificate())],
  });
  onTestFinished(() => browser.close());
  const problems = [];
  async function newPage() {
    const context = await browser.newContext({
      baseURL: proxy.url,
      locale: 'tr-TR',
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
    });
    watchForProblems(context, problems);
    return context.newPage();
  }
  const owner = await newPage();
  const step = (_, walk) => walk();
  await walkMainJourney({ url: proxy.url, setupLink, mail, owner, newPage, step });

  const picture = { name: 'dikis.png', mimeType: 'image/png', buffer: await samplePng() };
  await owner.goto('/cms/admin/plugins/upload');
  await owner.locator('input[type=file][multiple]').setInputFiles(picture);
  await owner.getByText('Yükleme tamamlandı').waitFor();
  const media = await (await owner.request.get('/api/media?q=dikis')).json();
  for (const { url } of [a, b]) {
    const { bytes } = await createClient(url).get(media.items[0].url);
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'png', width: 40 });
  }

  const cookies = await owner.context().cookies();
  const isSecure = Object.fromEntries(cookies.map(({ name, secure }) => [name, secure]));
  expect(isSecure).toMatchObject({ '__Host-mihenk_session': true, jwtToken: true });
  expect(problems).toEqual([]);
  const log = await proxy.accessLog();
  for (const { url } of [a, b]) expect(log).toMatch(new RegExp(` /cms/.* ${new URL(url).host} `));
  expect(log).not.toContain(tokenOf(setupLink));
});

test('nginx sends plain HTTP to TLS, hides the metrics, takes large files and holds no event back', async () => {
  const moved = await createClient(proxy.plainUrl).get('/about?x=1');
  expect([moved.status, moved.headers.get('location')]).toEqual([301, `${proxy.url}/about?x=1`]);
  expect((await createClient(proxy.url).get('/metrics')).body).toContain('nginx');

  const admin = await ownerAt(proxy);
  const bytes = Buffer.concat([samplePdf(), Buffer.alloc(3_000_000, 'x')]);
  const file = { name: 'büyük.pdf', bytes };
  const { id } = await addReleased(admin, (await addOrganization(admin)).id, { file });
  for (const instance of [a, b]) {
    const download = await at(instance, admin).get(`/api/documents/${id}/file`);
    expect(download.bytes.equals(bytes)).toBe(true);
    expect(await readdir(path.join(instance.dataDir, 'files'))).toEqual([]);
  }

  const headers = { Accept: 'text/event-stream' };
  const reader = (await fetch(`${proxy.url}/api/chat/events`, { headers })).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toContain('"presence"');
  await reader.cancel();
});

test('a challenge, a session, the panel and a sign-out carry over to the other instance', async () => {
  const editor = await addStaff(await ownerAt(a), 'editor');
  const { base32 } = await enrol(editor.client);
  const challenged = at(b, await signIn(a.url, editor));
  await bodyOf(challenged.post('/api/auth/2fa/verify', { token: codeOf(base32, 1) }));
  const [onA, onB] = [at(a, challenged), at(b, challenged)];

  const { id } = await addRecord(onA, 'items');
  const panelStatuses = async () => [
    await statusOf(panelOf(onA).read(id, 'tr')),
    await statusOf(panelOf(onB).read(id, 'tr')),
    await statusOf(panelOf(onA).read(id, 'tr')),
  ];
  expect(await panelStatuses()).toEqual([200, 200, 200]);

  const stream = await listen(onB, '/api/chats/events');
  await bodyOf(at(a, challenged).post('/api/auth/logout'));
  await stream.ended;
  expect(await panelStatuses()).toEqual([401, 401, 401]);
});

test('failures on an account and calls from an address add up across instances', async () => {
  const person = await addStaff(await ownerAt(a), 'manager');
  for (let guess = 0; guess < 10; guess += 1)
    expect(await statusOf(tryPassword([a, b][guess % 2].url, person.email, 'Wrong-1'))).toBe(401);
  for (const { url } of [a, b])
    expect(await statusOf(tryPassword(url, person.email, person.password))).toBe(429);

  // This refusal is thrown within a transaction, and so rolls it back.
  await bodyOf(person.client.post('/api/auth/2fa/setup'));
  const enable = (instance) =>
    statusOf(at(instance, person.client).post('/api/auth/2fa/enable', { token: '000000' }));
  for (let guess = 0; guess < 10; guess += 1) expect(await enable([a, b][guess % 2])).toBe(400);
  expect(await enable(a)).toBe(429);

  const check = ({ url }, address) =>
    statusOf(
      createClient(url).get('/api/verify/AAAAAAAAAAAA', {
        headers: { 'X-Forwarded-For': address },
      }),
    );
  // Behind nginx, the address that a client claims counts for nothing.
  const claims = Array.from({ length: 30 * RATE_FACTOR + 5 }, (_, n) => `192.0.2.${n % 250}`);
  const statuses = await Promise.all(claims.slice(0, 100).map((claim) => check(proxy, claim)));
  for (const claim of claims.slice(100)) statuses.push(await check(proxy, claim));
  expect(statuses.filter((status) => status === 429)).toHaveLength(5);
  expect(await check(a, '192.0.2.1')).toBe(404);
  const counters = await sql((db) => db('rate_limits'));
  expect(counters).not.toEqual([]);
  expect(JSON.stringify(counters)).not.toMatch(/@|127\.0\.0\.1/);
});

test('chat, typing and presence reach the other instance, and catch up after a lost connection', async () => {
  const admin = await ownerAt(b);
  const chat = await addChat(a.url);
  const visitor = await listen(chat.client, '/api/chat/events');
  const staff = await listen(admin, '/api/chats/events');
  const setAvailable = (isAvailable) =>
    bodyOf(at(a, admin).put('/api/chats/availability', { isAvailable }));
  await setAvailable(true);
  await expect.poll(() => showsOnline(visitor)).toBe(true);
  expect((await bodyOf(admin.get(`/api/chats/${chat.id}`))).isOnline).toBe(true);

  // Three bytes each: more than one notification holds.
  const long = '漢'.repeat(4000);
  await bodyOf(chat.client.post('/api/chat/typing'));
  await chat.say(long);
  await staff.find(says(long));
  expect(staff.events).toContainEqual({ type: 'typing', chatId: chat.id });
  await reply(admin, chat, 'Buyurun');
  await bodyOf(admin.post(`/api/chats/${chat.id}/close`));
  await visitor.find((event) => event.chat?.state === 'closed');

  await cutInstancesOff();
  await reply(admin, chat, 'Arada yazıldı');
  await setAvailable(false);
  await visitor.find(says('Arada yazıldı'));
  expect(textsOf(visitor)).toEqual([chat.initialMessage, long, 'Buyurun', 'Arada yazıldı']);
  await expect.poll(() => staff.events.findLast(is('availability')).isAvailable).toBe(false);
  await expect.poll(() => showsOnline(visitor)).toBe(false);
  await chat.say('Yeniden bağlandık');
  await staff.find(says('Yeniden bağlandık'));
});

test('a slower instance holds the site’s state back, and still finds the new page’s files', async () => {
  const admin = await ownerAt(a);
  const image = await addImage(admin);
  await expect.poll(async () => (await siteState(admin)).state).toBe('live');
  const builder = Number(execFileSync('ps', ['-o', 'pid=', '--ppid', String(b.pid())]));
  process.kill(builder, 'SIGSTOP');
  onTestFinished(() => void process.kill(builder, 'SIGCONT'));

  const item = await addRecord(admin, 'items', { status: 'published', image: image.url });
  await expect.poll(() => statusOf(pageAt(a, item))).toBe(200);
  expect(await statusOf(pageAt(b, item))).toBe(404);
  expect((await siteState(admin)).state).toBe('building');

  const files = [...new Set((await pageAt(a, item)).body.match(/\/_astro\/[\w.-]+/g))];
  expect(files).toContainEqual(expect.stringMatching(/\.webp$/));
  const asked = Promise.all(files.map((file) => statusOf(createClient(b.url).get(file))));
  await createClient(b.url).get('/healthz');
  process.kill(builder, 'SIGCONT');
  expect(await asked).toEqual(files.map(() => 200));
  await expect.poll(async () => (await siteState(admin)).state).toBe('live');
  expect(await statusOf(pageAt(b, item))).toBe(200);
});

test('a forced rebuild runs on both, and a preview from one opens on the other', async () => {
  const admin = await ownerAt(a);
  const { builds } = await siteState(at(b, admin));
  await bodyOf(admin.post('/api/site-build'));
  await expect.poll(async () => (await siteState(admin)).state).toBe('live');
  expect((await siteState(at(b, admin))).builds).toBe(builds + 1);

  const values = { type: 'service', title: unique('Önizleme'), content: '<p>Metin</p>' };
  const { urls } = await bodyOf(admin.post('/api/previews', { values }));
  expect(await bodyOf(at(b, admin).get(urls.tr))).toContain(values.title);
});

test('each mail goes out once, that of a chat too', async () => {
  const admin = await ownerAt(a);
  const chat = await addChat(b.url);
  await reply(admin, chat, 'Yanıtımız');
  await passMinutes(a, 3, chat);
  const senders = await Promise.all(
    Array.from({ length: 12 }, (_, n) => addMessage([a, b][n % 2].url)),
  );
  await mail.waitForMail(chat.email, /Yanıtımız/);
  await outboxEmptied();
  for (const { email } of [chat, ...senders]) expect(await mail.mailsTo(email)).toHaveLength(1);
});

test('a customer is reminded of their equipment once, though each instance looks as it starts', async () => {
  const admin = await ownerAt(a);
  const customer = await addCustomer(admin, { isLead: true });
  const { serialNumber } = await addItem(admin, customer.organizationId, {
    nextDueDate: inDays(5),
  });
  await Promise.all([a.restart(), b.restart()]);

  expect(await bodyOf(at(b, customer.client).get('/api/equipment'))).toMatchObject({
    items: [{ serialNumber }],
  });
  await outboxEmptied();
  const mails = await mail.mailsTo(customer.email);
  expect(mails.filter(({ text }) => text.includes(serialNumber))).toHaveLength(1);
});

test('an instance with another secret or other storage is refused, and told what to do', async () => {
  const join = (changes) => startProduct({ env: { ...cluster.env, ...changes } });
  await Promise.all([
    expect(join({ APP_SECRET: 'x'.repeat(32) })).rejects.toThrow(
      /APP_SECRET is not the secret that this database was made with\. Set it to/,
    ),
    expect(join({ S3_URL: undefined, TIME_ZONE: 'Europe/London' })).rejects.toThrow(
      /TIME_ZONE differs from that of a running instance[^]*Give every instance the same S3_URL/,
    ),
  ]);
  for (const instance of [a, b]) expect(instance.output()).not.toMatch(/differs|"level":"error"/);
});

test('an instance that is killed under load loses nothing that was acknowledged', async () => {
  const admin = await ownerAt(proxy);
  const { id: organizationId } = await addOrganization(admin);
  const chat = await addChat(a.url, { initialMessage: '' });
  const visitor = await listen(chat.client, '/api/chat/events');
  await listen(at(b, admin), '/api/chats/events');
  await bodyOf(admin.put('/api/chats/availability', { isAvailable: true }));
  await expect.poll(() => showsOnline(visitor)).toBe(true);

  const done = { documents: [], messages: [], replies: [], pages: [] };
  const work = {
    async documents() {
      const file = { name: 'rapor.pdf', bytes: samplePdf() };
      return { ...(await addReleased(admin, organizationId, { file })), bytes: file.bytes };
    },
    messages: () => addMessage(proxy.url),
    replies: async () => (await reply(admin, chat, unique('Yanıt'))).text,
    pages: () => statusOf(createClient(proxy.url).get('/en/services')),
  };
  const failures = [];
  let isOver = false;
  onTestFinished(() => void (isOver = true));
  const load = Object.entries(work).map(async ([kind, one]) => {
    while (!isOver) {
      await one().then(
        (result) => done[kind].push(result),
        (error) => failures.push(`${kind}: ${error.message.slice(0, 26)}`),
      );
      // Each kind keeps step with the slowest, which is within the limits of one address.
      await waitFor('the others', () => isOver || done[kind].length <= 5 * fewest(), {
        everyMs: 5,
      });
    }
  });
  const fewest = () => Math.min(...Object.values(done).map(({ length }) => length));

  await waitFor('some load', () => fewest() >= 8);
  const item = await addRecord(at(b, admin), 'items', { status: 'published' });
  await b.kill();
  const before = fewest();
  await waitFor('load on the survivor', () => fewest() >= before + 8);
  isOver = true;
  await Promise.all(load);

  // Only a write that was inside the killed instance fails, and nginx does not repeat it.
  expect(failures.filter((failure) => !/^(?!pages).*got 502/.test(failure))).toEqual([]);
  expect(failures.length).toBeLessThan(8);
  expect(new Set(done.pages)).toEqual(new Set([200]));
  for (const { id, bytes } of done.documents) {
    expect((await bodyOf(admin.get(`/api/documents/${id}`))).status).toBe('final');
    expect((await admin.get(`/api/documents/${id}/file`)).bytes).toEqual(bytes);
  }
  const { messages } = await bodyOf(admin.get(`/api/chats/${chat.id}`));
  const stored = messages.map(({ text }) => text);
  expect(stored).toEqual(expect.arrayContaining(done.replies));
  await expect.poll(() => textsOf(visitor)).toEqual(stored);
  await expect.poll(() => showsOnline(visitor)).toBe(false);
  await expect.poll(() => statusOf(pageAt(proxy, item))).toBe(200);
  await expect.poll(async () => (await siteState(admin)).state).toBe('live');

  await outboxEmptied();
  for (const { id, email } of done.messages) {
    expect(await statusOf(admin.get(`/api/requests/${id}`))).toBe(200);
    // One that was on its way at the kill may come twice, as the same message.
    const ids = (await mail.mailsTo(email)).map(({ raw }) => /^Message-ID:\s+(\S+)/im.exec(raw)[1]);
    expect(new Set(ids).size).toBe(1);
  }
});

test('an instance that was cut off while the data was upgraded ends itself', async () => {
  await sql((db) => db('stored_values').where({ name: 'format-version' }).update({ value: '999' }));
  await cutInstancesOff();
  await expect.poll(a.output).toContain('The data has format 999');
  await expect.poll(() => statusOf(createClient(a.url).get('/healthz')).catch(() => 0)).toBe(0);
  // Neither can stop cleanly any more.
  await Promise.all([a.kill(), b.kill()]);
});
