import { setTimeout as sleep } from 'node:timers/promises';
import type { Document } from '@mihenk/shared/contracts/documents';
import type { Page } from '@mihenk/shared/contracts/list';
import { StartupError } from '../../cms/src/runtime/startup-error';
import { bodyOf } from '../harness/client';
import type { Bench } from './benchmark';
import { onEachDatabase, type Engine } from './tools/databases';
import { MEASURED_COMPANY, startFilledProduct, type FilledProduct } from './tools/filled-product';
import { applyLoad, type Load } from './tools/load';
import { median, millisecondsOf, percentile } from './tools/statistics';
import { startStockReports } from './tools/stock-reports';

const PAGE = '/api/documents';
const SEARCH = `${PAGE}?q=celik+rapor`;
const STAFF_REQUESTS = {
  list: PAGE,
  counters: `${PAGE}/counts`,
  'search, one report number': `${PAGE}?q=R-1001234`,
  'search, a company’s name': `${PAGE}?q=firma7a`,
  'search, a word in every 7th': `${PAGE}?q=celik`,
  'search, two letters': `${PAGE}?q=zq`,
};
const ROUNDS = 3;
const SECONDS = 2;
const WARM_UP_SECONDS = 4;

function smallSize(): number {
  const size = Number(process.env.BENCH_DOCUMENTS ?? 100_000);
  if (size > 0 && size % 2000 === 0) return size;
  throw new StartupError('BENCH_DOCUMENTS must be a multiple of 2000.');
}

/** Median request rates. The loads take turns, so that a busy moment falls on all alike. */
async function ratesOf<Name extends string>(
  loads: Record<Name, Load>,
): Promise<Record<Name, number>> {
  const measured = Object.entries<Load>(loads).map(([name, load]) => ({
    name,
    load,
    rates: [] as number[],
  }));
  for (const { load } of measured) await applyLoad(load, WARM_UP_SECONDS);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { load, rates } of measured) rates.push((await applyLoad(load, SECONDS)).perSecond);
  }
  return Object.fromEntries(measured.map(({ name, rates }) => [name, median(rates)])) as Record<
    Name,
    number
  >;
}

async function requireSameRows({ customer }: FilledProduct, stock: Load): Promise<void> {
  const ours = await bodyOf(customer.get<Page<Document>>(PAGE));
  const theirs = (await (await fetch(stock.url)).json()) as { data: Document[] };
  const numbers = (rows: Document[]): string => rows.map((row) => row.reportNumber).join();
  if (ours.items.length !== 25 || numbers(ours.items) !== numbers(theirs.data))
    throw new Error('Mihenk and stock Strapi list different rows.');
  if ((await bodyOf(customer.get<Page<Document>>(SEARCH))).total === 0)
    throw new Error('The search finds nothing.');
}

/** Staff send their requests one after another, while a customer keeps asking for their page. */
async function measureStaff(
  bench: Bench,
  size: string,
  { admin, customer }: FilledProduct,
): Promise<void> {
  const waits: number[] = [];
  let isBusy = true;
  async function askSteadily(): Promise<void> {
    for (; isBusy; await sleep(10))
      waits.push(await millisecondsOf(() => bodyOf(customer.get(PAGE))));
  }
  async function work(): Promise<void> {
    for (const [name, path] of Object.entries(STAFF_REQUESTS)) {
      const times: number[] = [];
      while (times.length < 5) times.push(await millisecondsOf(() => bodyOf(admin.get(path))));
      bench.report({ label: `${size}, staff ${name}`, value: median(times), unit: 'ms' });
    }
  }
  await Promise.all([askSteadily(), work().finally(() => (isBusy = false))]);
  const label = `${size}, customer’s page meanwhile`;
  bench.report({
    label: `${label}, p99`,
    value: percentile(waits, 99),
    unit: 'ms',
    target: { atMost: 50 },
  });
  bench.report({ label: `${label}, worst`, value: Math.max(...waits), unit: 'ms' });
}

async function measure(bench: Bench, engine: Engine): Promise<void> {
  const size = smallSize();
  const [few, many] = [size.toLocaleString('en'), (size * 10).toLocaleString('en')];
  const small = await startFilledProduct(bench, engine, size);
  const large = await startFilledProduct(bench, engine, size * 10);
  const stock = await startStockReports(
    bench,
    await engine.createDatabase(),
    size,
    MEASURED_COMPANY,
  );
  await requireSameRows(small, stock);

  const rates = await ratesOf({
    stock,
    page: small.load(PAGE),
    largePage: large.load(PAGE),
    search: small.load(SEARCH),
    largeSearch: large.load(SEARCH),
  });
  const rate = (label: string, value: number): void => bench.report({ label, value, unit: '/s' });
  rate(`${few}, stock Strapi’s page`, rates.stock);
  rate(`${few}, customer’s page`, rates.page);
  rate(`${many}, customer’s page`, rates.largePage);
  rate(`${few}, customer’s search`, rates.search);
  rate(`${many}, customer’s search`, rates.largeSearch);
  const target = { atMost: 1.5 };
  bench.report({
    label: 'Mihenk / stock Strapi',
    value: rates.page / rates.stock,
    target: { atLeast: 4 },
  });
  bench.report({
    label: `page’s cost, ${many} / ${few}`,
    value: rates.page / rates.largePage,
    target,
  });
  bench.report({
    label: `search’s cost, ${many} / ${few}`,
    value: rates.search / rates.largeSearch,
    target,
  });

  await measureStaff(bench, few, small);
  await measureStaff(bench, many, large);
}

/** A customer's page and search as the table grows, and what the staff's cost everyone else. */
export function documentLists(bench: Bench): Promise<void> {
  return onEachDatabase(bench, measure);
}
