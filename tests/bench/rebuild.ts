import type { Page } from '@mihenk/shared/contracts/list';
import { bodyOf, signIn, type Client } from '../harness/client';
import { startProduct } from '../harness/product';
import { unique } from '../harness/samples';
import { publishItem, siteIsLive } from '../harness/site';
import type { Bench } from './benchmark';
import { publishedServices } from './tools/services';
import { median } from './tools/statistics';

const ITEMS = 500;
const ROUNDS = 5;
const TYPES = ['service', 'news', 'page'] as const;

/** Renames the site, which changes every page, so that no compressed page can be reused. */
async function rebuildMs(admin: Client): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round += 1) {
    await bodyOf(
      admin.patch('/api/settings', { siteName: unique('Örnek'), siteNameEn: unique('Sample') }),
    );
    times.push((await siteIsLive(admin)).buildMs ?? NaN);
  }
  // The first round warms up.
  return median(times.slice(1));
}

/** A rebuild with 500 content items, against one with the first-run content. */
export async function rebuild(bench: Bench): Promise<void> {
  const product = await bench.keep(startProduct());
  const admin = await signIn(product.url, product.admin);
  const few = await rebuildMs(admin);

  const [model] = await publishedServices(admin);
  const { content, contentEn, features, featuresEn, technicalDetails, standards } = model;
  const details = { features, featuresEn, technicalDetails, standards };
  const { total } = await bodyOf(admin.get<Page<unknown>>('/api/content/items'));
  for (let count = total; count < ITEMS; count += 1) {
    const type = TYPES[count % TYPES.length] ?? 'page';
    await publishItem(admin, { type, content, contentEn, ...(type === 'service' && details) });
  }
  const many = await rebuildMs(admin);

  bench.report({
    label: `Rebuild with the ${total} first-run items, median`,
    value: few,
    unit: 'ms',
  });
  bench.report({ label: `Rebuild with ${ITEMS} items, median`, value: many, unit: 'ms' });
  bench.report({
    label: `${ITEMS} items / first-run content`,
    value: many / few,
    target: { atMost: 3 },
  });
}
