import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf, createClient, signIn as signInAs } from '../harness/client';
import { startProduct, type Credentials } from '../harness/product';
import { rawGet } from '../harness/raw-get';
import { unique, uniqueEmail } from '../harness/samples';
import type { Bench } from './benchmark';
import { millisecondsOf, percentile } from './tools/statistics';
import { startStockStrapi } from './tools/stock-strapi';

const PEOPLE = 10;
const SECONDS = 15;
const VISITORS = 10;
const PAUSE_MS = 100;

interface Subject {
  pageUrl: string;
  enrol(person: Credentials): Promise<unknown>;
  signIn(person: Credentials): Promise<unknown>;
}

/**
 * Each visitor waits for its answer. At a fixed rate a slow server would fall ever further behind,
 * and its figure would only tell how long the run was.
 */
async function visitSteadily(url: string, seconds: number): Promise<number[]> {
  const agent = new http.Agent({ keepAlive: true });
  const end = Date.now() + seconds * 1000;
  const times: number[] = [];

  async function visit(): Promise<void> {
    const { status } = await rawGet(url, { agent, headers: { 'accept-encoding': 'gzip' } });
    if (status !== 200) throw new Error(`${url} answered ${status}.`);
  }

  await Promise.all(
    Array.from({ length: VISITORS }, async (_, index) => {
      await sleep((index / VISITORS) * PAUSE_MS);
      for (; Date.now() < end; await sleep(PAUSE_MS)) times.push(await millisecondsOf(visit));
    }),
  ).finally(() => agent.destroy());
  return times;
}

/** Returns the page's 99th percentile while ten people sign in over and over. */
async function measure(bench: Bench, name: string, subject: Subject): Promise<number> {
  const people = Array.from({ length: PEOPLE }, () => ({
    email: uniqueEmail(),
    password: `Aa1!${unique('sample')}`,
  }));
  for (const person of people) await subject.enrol(person);
  const atRest = await visitSteadily(subject.pageUrl, 3);

  let signIns = 0;
  const end = Date.now() + SECONDS * 1000;
  const [times] = await Promise.all([
    visitSteadily(subject.pageUrl, SECONDS),
    ...people.map(async (person) => {
      while (Date.now() < end) {
        await subject.signIn(person);
        if (Date.now() < end) signIns += 1;
      }
    }),
  ]);

  const worst = percentile(times, 99);
  bench.report({ label: `${name}: sign-ins`, value: signIns / SECONDS, unit: '/s' });
  bench.report({ label: `${name}: page p99 at rest`, value: percentile(atRest, 99), unit: 'ms' });
  bench.report({ label: `${name}: page p99 during sign-ins`, value: worst, unit: 'ms' });
  return worst;
}

/** How long a static page is held up by concurrent sign-ins, here and in stock Strapi. */
export async function signIn(bench: Bench): Promise<void> {
  const product = await bench.keep(startProduct());
  const admin = await signInAs(product.url, product.admin);
  const stock = await bench.keep(startStockStrapi({ page: await bodyOf(admin.get<string>('/')) }));
  const stockClient = createClient(stock.url);

  const ours = await measure(bench, 'Mihenk', {
    pageUrl: `${product.url}/`,
    enrol: (person) =>
      bodyOf(admin.post('/api/users', { ...person, fullName: 'Sample Editor', role: 'editor' })),
    signIn: (person) => signInAs(product.url, person),
  });
  const theirs = await measure(bench, 'Stock Strapi', {
    pageUrl: `${stock.url}/page.html`,
    enrol: (person) =>
      bodyOf(stockClient.post('/api/auth/local/register', { ...person, username: person.email })),
    signIn: ({ email, password }) =>
      bodyOf(stockClient.post('/api/auth/local', { identifier: email, password })),
  });
  bench.report({ label: 'Mihenk / stock Strapi', value: ours / theirs, target: { atMost: 0.05 } });
}
