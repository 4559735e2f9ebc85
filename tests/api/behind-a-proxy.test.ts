import { afterAll, expect, test } from 'vitest';
import { bodyOf, createClient, signIn } from '../harness/client';
import { openEvents } from '../harness/events';
import { startProductWithMail } from '../harness/product-with-mail';
import { uniqueEmail } from '../harness/samples';
import { sampleContact } from './support/chats';
import {
  addStaff,
  codeOf,
  enrol,
  newPassword,
  PASSWORD,
  registration,
  statusesOf,
  tryPassword,
} from './support/people';

const PUBLIC_URL = 'https://mihenk.example.com';
const product = await startProductWithMail({
  env: { RATE_LIMIT_FACTOR: '1', TRUST_PROXY: '1', PUBLIC_URL },
});
afterAll(() => product.stop());
const { url } = product;
const admin = await signIn(url, product.admin);

// Header text only, from the range set aside for documentation. Every request goes to the product.
const from = (chain) => ({ headers: { 'X-Forwarded-For': chain } });
const times = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, index) => send(index)));

test('guesses at one account are throttled wherever they come from, even all at once', async () => {
  const { email } = await addStaff(admin, 'editor');
  for (const target of [email, uniqueEmail('nobody')]) {
    const answers = await times(20, (index) =>
      tryPassword(url, target, 'guess', from(`192.0.2.${index}`)),
    );
    const tried = answers.filter(({ status }) => status === 401).length;
    // Two hashes may be under way when the tenth fails.
    expect([10, 11]).toContain(tried);
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(20 - tried);
  }
  const right = await tryPassword(url, email, PASSWORD, from('192.0.2.99'));
  expect(right.status).toBe(429);
  expect(Number(right.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(Number(right.headers.get('retry-after'))).toBeLessThanOrEqual(900);
});

test('a stranger’s guesses lock out neither a known browser nor someone who resets their password', async () => {
  const { email, client } = await addStaff(admin, 'editor');
  const other = await addStaff(admin, 'editor');
  await times(12, () => tryPassword(url, email, 'guess', from('192.0.2.100')));
  const credentials = { email, password: PASSWORD };
  expect((await other.client.post('/api/auth/login', credentials)).status).toBe(429);
  expect((await client.post('/api/auth/login', credentials)).status).toBe(200);

  const newBrowser = createClient(url);
  await bodyOf(newBrowser.post('/api/auth/forgot-password', { email }));
  const [link] = (await product.mail.waitForMail(email, /reset-password/)).links;
  expect(link.startsWith(`${PUBLIC_URL}/reset-password?`)).toBe(true);
  await bodyOf(newBrowser.post('/api/auth/reset-password', newPassword(link, PASSWORD)));
  expect((await newBrowser.post('/api/auth/login', credentials)).status).toBe(200);
});

test('wrong second-factor codes count against their address too', async () => {
  const person = await addStaff(admin, 'editor');
  const { base32 } = await enrol(person.client);
  const browser = await signIn(url, person);
  const verify = async (steps, address) =>
    (await browser.post('/api/auth/2fa/verify', { token: codeOf(base32, steps) }, from(address)))
      .status;
  for (let count = 0; count < 49; count += 1)
    await tryPassword(url, uniqueEmail(), 'guess', from('192.0.2.230'));
  expect(await verify(9, '192.0.2.230')).toBe(400);
  expect(await verify(1, '192.0.2.230')).toBe(429);
  expect(await verify(1, '192.0.2.231')).toBe(200);
});

test('one address is throttled across accounts, whatever it claims to be forwarding', async () => {
  for (let index = 0; index < 50; index += 1) {
    expect(
      (await tryPassword(url, uniqueEmail(), 'guess', from(`198.51.100.${index}, 192.0.2.200`)))
        .status,
    ).toBe(401);
  }
  expect(
    (await tryPassword(url, uniqueEmail(), 'guess', from('198.51.100.77, 192.0.2.200'))).status,
  ).toBe(429);
  expect(
    (await tryPassword(url, uniqueEmail(), 'guess', from('192.0.2.200, 192.0.2.201'))).status,
  ).toBe(401);
});

test('many right sign-ins at once are not taken for guessing', async () => {
  const { email } = await addStaff(admin, 'editor');
  expect(
    statusesOf(await times(15, () => tryPassword(url, email, PASSWORD, from('192.0.2.210')))),
  ).toEqual(Array(15).fill(200));
});

test('registrations are limited per address', async () => {
  const answers = await times(32, () =>
    createClient(url).post('/api/auth/register', registration(), from('192.0.2.220')),
  );
  expect(statusesOf(answers)).toEqual([...Array(30).fill(201), 429, 429]);
});

test('under an https address, cookies are secure and pages ask for HSTS', async () => {
  const { headers } = await tryPassword(url, product.admin.email, product.admin.password);
  for (const cookie of headers.getSetCookie())
    expect(cookie).toMatch(/^__Host-mihenk_\w+=.*; HttpOnly; SameSite=Lax; Secure$/);
  expect(headers.getSetCookie()).toHaveLength(2);
  for (const path of ['/', '/login', '/api/auth/me', '/cms/admin'])
    expect((await admin.get(path)).headers.get('strict-transport-security')).toBe(
      'max-age=31536000',
    );
  expect((await admin.patch('/api/profile', {}, { headers: { Origin: PUBLIC_URL } })).status).toBe(
    200,
  );
  expect(
    (await admin.patch('/api/profile', {}, { headers: { Origin: 'http://mihenk.example.com' } }))
      .status,
  ).toBe(403);
});

test('verification codes cannot be tried faster than 30 a minute', async () => {
  const guess = (address) => createClient(url).get('/api/verify/NOSUCH', from(address));
  const answers = await times(31, () => guess('192.0.2.200'));
  expect(statusesOf(answers)).toEqual([...Array(30).fill(404), 429]);
  expect((await guess('192.0.2.201')).status).toBe(404);
});

test('one address may start twenty chats and hold fifty streams, and holds up no other', async () => {
  const at = (address) => createClient(url, from(address));
  const starts = await times(21, () => at('192.0.2.150').post('/api/chat', sampleContact()));
  expect(statusesOf(starts)).toEqual([...Array(20).fill(201), 429]);

  const listen = (address) => openEvents(at(address), '/api/chat/events', from(address));
  const streams = [];
  while (streams.length < 51) streams.push(await listen('192.0.2.150'));
  streams.push(await listen('192.0.2.151'));
  for (const { close } of streams) close();
  expect(streams.map(({ status }) => status)).toEqual([...Array(50).fill(200), 429, 200]);
});
