import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf, createClient, signIn as signInAs } from '../testing/client';
import { startProduct, type Credentials } from '../testing/product';
import { rawGet } from '../testing/raw-get';
import { unique, uniqueEmail } from '../testing/samples';
import type { Bench } from './benchmark';
import { millisecondsOf, percentile } from './tools/statistics';
import { startStockStrapi } from './tools/stock-strapi';

const PEOPLE = 10;
const SECONDS = 15;
const VISIT_EVERY_MS = 10;

interface Subject {
  pageUrl: string;
  enrol(person: Credentials): Promise<unknown>;
  signIn(person: Credentials): Promise<unknown>;
}

/** Visits keep their pace whether or not earlier ones were answered, as real visitors do. */
async function visitSteadily(url: string, seconds: number): Promise<number[]> {
  const agent = new http.Agent({ keepAlive: true });
  const visits: Promise<number>[] = [];
  let failure: unknown;
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(VISIT_EVERY_MS)) {
    const visit = millisecondsOf(async () => {
      const { status } = await rawGet(url, { agent, headers: { 'accept-encoding': 'gzip' } });
      if (status !== 200) throw new Error(`${url} answered ${status}.`);
    });
    visits.push(visit.catch((error: unknown) => ((failure = error), NaN)));
  }
  const times = await Promise.all(visits).finally(() => agent.destroy());
  if (failure) throw failure;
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
  let isMeasuring = true;
  const [times] = await Promise.all([
    visitSteadily(subject.pageUrl, SECONDS).finally(() => (isMeasuring = false)),
    ...people.map(async (person) => {
      while (isMeasuring) {
        await subject.signIn(person);
        if (isMeasuring) signIns += 1;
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
