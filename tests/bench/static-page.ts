import { PAGES, servicePath } from '@mihenk/shared/urls';
import { bodyOf, createClient, signIn } from '../harness/client';
import { startProduct, type Product } from '../harness/product';
import { rawGet } from '../harness/raw-get';
import type { Bench } from './benchmark';
import { applyLoad, type Load, type LoadResult } from './tools/load';
import { startNginx } from './tools/nginx';
import { publishedServices } from './tools/services';
import { median } from './tools/statistics';
import { startStockStrapi, STOCK_ATTRIBUTES, type StockStrapi } from './tools/stock-strapi';

const ROUNDS = 3;
const SECONDS = 5;
const GZIP = { 'accept-encoding': 'gzip' };
const FIELDS = Object.keys(STOCK_ATTRIBUTES);

interface Page {
  label: string;
  path: string;
  /** The arguments with which stock Strapi gives the same services, and how many those are. */
  selection: string;
  count: number;
}

async function stockLoad(stock: StockStrapi, { selection, count }: Page): Promise<Load> {
  const body = { query: `{ services(${selection}) { ${FIELDS.join(' ')} } }` };
  // GraphQL reports errors with status 200, which the load generator would count as answers.
  const answer = await bodyOf(
    createClient(stock.url).post<{ data?: { services: unknown[] } }>('/graphql', body),
  );
  if (answer.data?.services.length !== count) {
    throw new Error(`Stock Strapi gave another answer: ${JSON.stringify(answer)}`);
  }
  return { url: `${stock.url}/graphql`, body, pid: stock.pid };
}

/** Takes turns, so that a slow spell of the machine falls on all alike. Returns the rates. */
async function compare(bench: Bench, loads: Record<string, Load>): Promise<number[]> {
  const servers = Object.entries(loads).map(([name, load]) => ({
    name,
    load,
    results: [] as LoadResult[],
  }));
  for (const { load } of servers) await applyLoad(load, SECONDS);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { load, results } of servers) results.push(await applyLoad(load, SECONDS));
  }
  return servers.map(({ name, results }) => {
    const rate = median(results.map((result) => result.perSecond));
    const cpu = median(results.map((result) => result.cpuMicroseconds));
    bench.report({ label: `${name}: requests`, value: rate, unit: '/s' });
    bench.report({ label: `${name}: CPU time per request`, value: cpu, unit: 'µs' });
    return rate;
  });
}

async function measure(
  bench: Bench,
  product: Product,
  stock: StockStrapi,
  page: Page,
): Promise<void> {
  const url = product.url + page.path;
  const answer = await rawGet(url, { headers: GZIP });
  if (answer.status !== 200 || answer.headers['content-encoding'] !== 'gzip') {
    throw new Error(`${page.path} did not come gzipped (status ${answer.status}).`);
  }
  const nginx = await bench.keep(startNginx(answer));
  const { label } = page;
  bench.report({ label: `${label}, gzipped`, value: answer.bytes.length, unit: 'B' });
  const [ours = NaN, ofNginx = NaN, ofStock = NaN] = await compare(bench, {
    [`${label}, Mihenk`]: { url, headers: GZIP, pid: product.pid() },
    [`${label}, nginx`]: { url: nginx.url, headers: GZIP, pid: nginx.pid },
    [`${label}, stock GraphQL`]: await stockLoad(stock, page),
  });
  bench.report({
    label: `${label}, Mihenk / stock GraphQL`,
    value: ours / ofStock,
    target: { atLeast: 50 },
  });
  bench.report({
    label: `${label}, Mihenk / nginx`,
    value: ours / ofNginx,
    target: { atLeast: 0.6 },
  });
}

/** A static page, against nginx serving the same bytes and stock Strapi giving the same content. */
export async function staticPage(bench: Bench): Promise<void> {
  const product = await bench.keep(startProduct());
  const services = await publishedServices(await signIn(product.url, product.admin));
  const copies = services.map((service) =>
    Object.fromEntries(Object.entries(service).filter(([name]) => FIELDS.includes(name))),
  );
  const stock = await bench.keep(startStockStrapi({ services: copies }));
  const slug = String(services[0].slug);

  await measure(bench, product, stock, {
    label: 'All services',
    path: PAGES.services,
    selection: 'pagination: { limit: 100 }',
    count: services.length,
  });
  await measure(bench, product, stock, {
    label: 'One service',
    path: servicePath(slug),
    selection: `filters: { slug: { eq: "${slug}" } }`,
    count: 1,
  });
}
