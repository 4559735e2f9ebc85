import { bodyOf, signIn, type Client } from '../harness/client';
import { startProduct, type Product } from '../harness/product';
import { builderOf } from '../harness/releases';
import { unique } from '../harness/samples';
import { siteIsLive } from '../harness/site';
import type { Bench } from './benchmark';
import { fillWithArticles, timeEditedArticle, timeNewArticle } from './tools/articles';
import { residentMb } from './tools/memory';
import { median, millisecondsOf } from './tools/statistics';

const PUBLISHES = 9;
const LIST_REQUESTS = 40;

interface Site {
  articles: number;
  product: Product;
  admin: Client;
}

async function startSite(bench: Bench, articles: number): Promise<Site> {
  const product = await bench.keep(startProduct());
  const admin = await signIn(product.url, product.admin);
  await fillWithArticles(admin, articles);
  // So that all have run for equally long, and none holds what filling it left in memory.
  await product.restart();
  return { articles, product, admin };
}

/** Measures two sites in turns, and compares the medians. */
async function compare(
  bench: Bench,
  what: string,
  [small, large]: [Site, Site],
  rounds: number,
  measure: (admin: Client, fraction: number) => Promise<number>,
): Promise<void> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round += 1) {
    times[0].push(await measure(small.admin, round / rounds));
    times[1].push(await measure(large.admin, round / rounds));
  }
  const [few, many] = [median(times[0]), median(times[1])];
  bench.report({ label: `${what} among ${small.articles}, median`, value: few, unit: 'ms' });
  bench.report({ label: `${what} among ${large.articles}, median`, value: many, unit: 'ms' });
  bench.report({
    label: `${what}, ${large.articles} / ${small.articles}`,
    value: many / few,
    target: { atMost: 2 },
  });
}

async function reportResident(bench: Bench, { articles, product, admin }: Site): Promise<void> {
  for (let round = 0; round < 6; round += 1) await timeEditedArticle(admin, round / 6);
  bench.report({
    label: `Server and builder after six publishes among ${articles}`,
    value: residentMb(product.pid()) + residentMb(builderOf(product)),
    unit: 'MB',
    target: { atMost: 500 },
  });
}

async function reportRename(bench: Bench, { articles, admin }: Site): Promise<void> {
  const names = { siteName: unique('Örnek'), siteNameEn: unique('Sample') };
  await bodyOf(admin.patch('/api/settings', names));
  const value = (await siteIsLive(admin)).buildMs ?? NaN;
  bench.report({ label: `A change to every page among ${articles}`, value, unit: 'ms' });
}

/** Publishing and the editor's list on a large site, against the same on a small one. */
export async function largeSite(bench: Bench): Promise<void> {
  const [large, middle, small] = [
    await startSite(bench, 3000),
    await startSite(bench, 300),
    await startSite(bench, 30),
  ];
  for (const site of [small, large]) await reportResident(bench, site);
  await compare(bench, 'Editing an article', [small, large], PUBLISHES, timeEditedArticle);
  await compare(bench, 'A new article', [small, large], PUBLISHES, timeNewArticle);
  await compare(bench, 'The editor’s list', [middle, large], LIST_REQUESTS, (admin) =>
    millisecondsOf(() => bodyOf(admin.get('/api/content/items'))),
  );
  for (const site of [small, large]) await reportRename(bench, site);
}
