import { rm } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../ops/support/root';
import { runTool } from '../../ops/support/tools';
import { signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { contentsOf, differences, servedRelease } from '../harness/releases';
import { everyKindOfPage, publishItem } from '../harness/site';

test('a plain `astro build` gives the site that the server serves, byte for byte', async () => {
  const product = await startProduct();
  onTestFinished(product.stop);
  const folder = fromRoot('site/dist/static');
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const admin = await signIn(product.url, product.admin);
  for (let count = 0; count < 21; count += 1) await publishItem(admin, { type: 'news' });
  await everyKindOfPage(admin);

  const built = await runTool('astro', ['build', '--silent'], {
    cwd: fromRoot('site'),
    env: { CMS_ORIGIN: product.url, ASTRO_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
  });
  expect(built).toBe(true);

  const served = contentsOf(path.join(servedRelease(product), 'public'));
  const plain = new Map([...served].filter(([name]) => !/\.(br|gz)$/.test(name)));
  expect([...plain.keys()]).toContainEqual(expect.stringMatching(/^en\/news\/archive\/.*html$/));
  expect(differences(plain, contentsOf(folder))).toEqual([]);
});
