import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cell } from '../../cms/src/spreadsheets/sheet';
import { writeXlsx } from '../../cms/src/spreadsheets/xlsx';
import { bodyOf, multipart, signIn, type Client } from '../harness/client';
import { startProduct } from '../harness/product';
import { rawGet } from '../harness/raw-get';
import type { Bench } from './benchmark';
import { millisecondsOf, percentile } from './tools/statistics';
import { startStockStrapi } from './tools/stock-strapi';

const [SMALL, LARGE] = [5000, 50_000];
const [STOCK_WARM_UP, STOCK_SAMPLE] = [200, 1000];
const PAUSE_MS = 20;

const TYPES = ['Kaldırma Ekipmanı', 'Basınçlı Kap', 'Kazan', 'İskele'];

const ATTRIBUTES = {
  name: { type: 'string' },
  type: { type: 'string' },
  serialNumber: { type: 'string' },
  site: { type: 'string' },
  maker: { type: 'string' },
  year: { type: 'integer' },
  intervalMonths: { type: 'integer' },
  lastInspectionDate: { type: 'date' },
};

type Item = Record<keyof typeof ATTRIBUTES, string | number>;

function items(count: number): Item[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `Örnek Ekipman ${(index * 7919) % 10_007}`,
    type: TYPES[index % TYPES.length] ?? '',
    serialNumber: `SN-${String((index * 7919) % 1_000_003).padStart(7, '0')}`,
    site: `Örnek Saha ${index % 40}`,
    maker: `Örnek Üretici ${index % 25}`,
    year: 1995 + (index % 30),
    intervalMonths: 12,
    lastInspectionDate: new Date(Date.UTC(2024, 0, 1 + (index % 365))).toISOString().slice(0, 10),
  }));
}

function workbookOf(rows: Item[]): Promise<Buffer> {
  const columns = (Object.keys(ATTRIBUTES) as (keyof Item)[]).map((field) => ({
    title: { tr: field, en: field },
    cell: ({ [field]: value }: Item): Cell =>
      field === 'lastInspectionDate' ? { day: String(value) } : value,
  }));
  const name = { tr: 'Liste', en: 'List' };
  return buffer(writeXlsx({ name, columns, rows, language: 'en', timeZone: 'UTC' }));
}

/** Visits a page over and over until the work ends, and gives how long each visit took. */
async function visitUntil(url: string, work: Promise<unknown>): Promise<number[]> {
  const agent = new http.Agent({ keepAlive: true });
  const times: number[] = [];
  let isDone = false;
  const stop = (): boolean => (isDone = true);
  work.then(stop, stop);
  try {
    for (; !isDone; await sleep(PAUSE_MS)) {
      const began = performance.now();
      const { status } = await rawGet(url, { agent, headers: { 'accept-encoding': 'gzip' } });
      if (status !== 200) throw new Error(`${url} answered ${status}.`);
      times.push(performance.now() - began);
    }
    return times;
  } finally {
    agent.destroy();
  }
}

/** From the start of the upload to the answer, into a new organization, while a page is visited. */
async function timeImport(admin: Client, count: number): Promise<{ ms: number; pages: number[] }> {
  const { id } = await bodyOf(
    admin.post<{ id: string }>('/api/organizations', { name: 'Örnek Firma' }),
  );
  const bytes = await workbookOf(items(count));
  const importing = millisecondsOf(async () => {
    const form = multipart({ file: { name: 'equipment.xlsx', bytes } });
    const { created } = await bodyOf(
      admin.post<{ created: number }>(`/api/equipment/import?organizationId=${id}`, form),
    );
    if (created !== count) throw new Error(`${created} of ${count} rows were imported.`);
  });
  const pages = await visitUntil(`${admin.url}/`, importing);
  return { ms: await importing, pages };
}

/** How an import grows with its rows, how it compares with stock Strapi, and what visitors notice. */
export async function importRows(bench: Bench): Promise<void> {
  const stock = await bench.keep(
    startStockStrapi({
      reportAttributes: ATTRIBUTES,
      reports: items(STOCK_WARM_UP + STOCK_SAMPLE),
    }),
  );
  await stock.stop();
  const stockMs = stock.reportTimes.slice(STOCK_WARM_UP).reduce((sum, ms) => sum + ms);

  const product = await bench.keep(startProduct());
  const admin = await signIn(product.url, product.admin);
  await timeImport(admin, 500);
  const small = await timeImport(admin, SMALL);
  const large = await timeImport(admin, LARGE);

  const [ours, theirs] = [(LARGE / large.ms) * 1000, (STOCK_SAMPLE / stockMs) * 1000];
  bench.report({ label: '5,000 rows of XLSX', value: small.ms / 1000, unit: 's' });
  bench.report({ label: '50,000 rows of XLSX', value: large.ms / 1000, unit: 's' });
  bench.report({ label: '50,000 / 5,000', value: large.ms / small.ms, target: { atMost: 12 } });
  bench.report({ label: 'Mihenk: rows', value: ours, unit: '/s' });
  bench.report({ label: 'Stock Strapi, one by one: rows', value: theirs, unit: '/s' });
  bench.report({ label: 'Mihenk / stock Strapi', value: ours / theirs, target: { atLeast: 10 } });
  bench.report({
    label: 'Page during 50,000 rows: p99',
    value: percentile(large.pages, 99),
    unit: 'ms',
  });
  bench.report({
    label: 'Page during 50,000 rows: worst',
    value: percentile(large.pages, 100),
    unit: 'ms',
  });
}
