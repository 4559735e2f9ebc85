import runLighthouse, { type Result } from 'lighthouse';
import { StartupError } from '../../cms/src/runtime/startup-error';
import type { Bench } from './benchmark';
import { startBareBrowser } from './tools/browser';
import { sitePages } from './tools/site-pages';
import { median } from './tools/statistics';

const TARGETS = { performance: 99, accessibility: 100, 'best-practices': 100, seo: 100 };

async function audit(url: string, port: number, attempts = 3): Promise<Result> {
  const result = (await runLighthouse(url, { port, onlyCategories: Object.keys(TARGETS) }))?.lhr;
  // Now and then Chromium starts its trace too late. Such a run has no score, good or bad.
  if (result?.runtimeError?.code === 'NO_NAVSTART' && attempts > 1)
    return audit(url, port, attempts - 1);
  if (!result || result.runtimeError)
    throw new Error(`Lighthouse failed on ${url}: ${result?.runtimeError?.message}`);
  if (result.finalDisplayedUrl !== url)
    throw new Error(`${url} led to ${result.finalDisplayedUrl}`);
  return result;
}

/** The audits that cost points, to say where to look when a target is missed. */
function lostPoints({ categories, audits }: Result, category: string): string {
  return (categories[category]?.auditRefs ?? [])
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 1)
    .map(({ id }) => `${id} ${audits[id]?.displayValue ?? ''}`.trim())
    .join(', ');
}

/** Lighthouse's mobile scores and the layout shift of every kind of page. */
export async function lighthouse(bench: Bench): Promise<void> {
  const runs = Number(process.env.BENCH_RUNS ?? 5);
  if (!Number.isInteger(runs) || runs < 1) throw new StartupError('BENCH_RUNS must be 1 or more.');
  const pages = await sitePages(bench);
  const { port } = await bench.keep(startBareBrowser());

  for (const { name, url } of pages) {
    const results: Result[] = [];
    for (let run = 0; run < runs; run += 1) results.push(await audit(url, port));

    for (const [category, atLeast] of Object.entries(TARGETS)) {
      const scoreOf = ({ categories }: Result): number =>
        Math.round((categories[category]?.score ?? 0) * 100);
      const value = median(results.map(scoreOf));
      bench.report({ label: `${name}: ${category}`, value, target: { atLeast } });
      const typical = results.find((result) => scoreOf(result) === value);
      if (typical && value < atLeast) console.log(`    ${lostPoints(typical, category)}`);
    }
    const shifts = results.map(
      ({ audits }) => audits['cumulative-layout-shift']?.numericValue ?? NaN,
    );
    bench.report({ label: `${name}: layout shift`, value: median(shifts), target: { atMost: 0 } });
  }
}
