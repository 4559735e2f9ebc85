import { fromRoot } from '../../ops/support/root';
import { createScratch } from '../../ops/support/scratch';
import { runTool } from '../../ops/support/tools';
import { signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import type { Bench } from './benchmark';
import { fillWithArticles, timeEditedArticle } from './tools/articles';
import { median, millisecondsOf } from './tools/statistics';

const ARTICLES = 30;
const ROUNDS = 7;

async function bareBuild(cmsOrigin: string, outDir: string): Promise<void> {
  const built = await runTool('astro', ['build', '--silent', '--outDir', outDir], {
    cwd: fromRoot('site'),
    env: { CMS_ORIGIN: cmsOrigin, ASTRO_TELEMETRY_DISABLED: '1' },
  });
  if (!built) throw new Error('The bare Astro build failed.');
}

/** From publishing to the new page being served, against a bare `astro build` of the same site. */
export async function publish(bench: Bench): Promise<void> {
  const scratch = await bench.keep(createScratch());
  const product = await bench.keep(startProduct());
  const admin = await signIn(product.url, product.admin);
  await fillWithArticles(admin, ARTICLES);

  const ours: number[] = [];
  const bare: number[] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(await timeEditedArticle(admin, round / ROUNDS));
    bare.push(await millisecondsOf(() => bareBuild(product.url, scratch.folder)));
  }

  bench.report({ label: 'Publish to page served, median', value: median(ours), unit: 'ms' });
  bench.report({ label: 'Publish to page served, slowest', value: Math.max(...ours), unit: 'ms' });
  bench.report({ label: 'Bare astro build, median', value: median(bare), unit: 'ms' });
  bench.report({
    label: 'Publish / bare build',
    value: median(ours) / median(bare),
    target: { atMost: 0.1 },
  });
}
