import type { SiteState } from '@mihenk/shared/contracts/site-build';
import { servicePath } from '@mihenk/shared/urls';
import { fromRoot } from '../../ops/support/root';
import { createScratch } from '../../ops/support/scratch';
import { runTool } from '../../ops/support/tools';
import { bodyOf, signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { unique } from '../harness/samples';
import { waitFor } from '../harness/wait';
import type { Bench } from './benchmark';
import { publishedServices } from './tools/services';
import { median, millisecondsOf } from './tools/statistics';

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
  const [{ id, slug }] = await publishedServices(admin);

  async function publishAndSee(): Promise<void> {
    const title = unique('Sample service');
    await bodyOf(admin.patch(`/api/content/items/${id}`, { title }));
    await waitFor(
      'the new page',
      async () => (await bodyOf(admin.get<string>(servicePath(String(slug))))).includes(title),
      { everyMs: 20 },
    );
  }

  async function isIdle(): Promise<boolean> {
    return (await bodyOf(admin.get<SiteState>('/api/site-build'))).state === 'live';
  }

  const ours: number[] = [];
  const bare: number[] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(await millisecondsOf(publishAndSee));
    await waitFor('the builder to rest', isIdle);
    bare.push(await millisecondsOf(() => bareBuild(product.url, scratch.folder)));
  }

  bench.report({ label: 'Publish to page served, median', value: median(ours), unit: 'ms' });
  bench.report({ label: 'Publish to page served, slowest', value: Math.max(...ours), unit: 'ms' });
  bench.report({ label: 'Bare astro build, median', value: median(bare), unit: 'ms' });
  bench.report({
    label: 'Publish / bare build',
    value: median(ours) / median(bare),
    target: { atMost: 1 },
  });
}
