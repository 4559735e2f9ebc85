import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { dayIn } from '@mihenk/shared/dates';
import { afterAll, expect, test } from 'vitest';
import { fromRoot } from '../../ops/support/root';
import { createScratch } from '../../ops/support/scratch';
import { loadCompiledSite } from '../../site/builder/compiled-site';
import { SiteBuilder } from '../../site/builder/site-builder';
import { signIn } from '../harness/client';
import { startProduct } from '../harness/product';
import { contentsOf, differences, servedRelease } from '../harness/releases';
import { siteIsLive } from '../harness/site';
import { EDITS, prepareForEdits, randomEdits } from './support/random-edits';

const SEED = Number(process.env.EDITS_SEED ?? 1);
const ROUNDS = Number(process.env.EDITS_ROUNDS ?? 2);

const product = await startProduct();
afterAll(() => product.stop());
const scratch = await createScratch();
afterAll(scratch.stop);
const admin = await signIn(product.url, product.admin);
const site = await loadCompiledSite(fromRoot('site/dist'));

/** By a builder that has read nothing before. */
async function render(name, year, previousReleaseDir) {
  const releaseDir = path.join(scratch.folder, name);
  rmSync(releaseDir, { recursive: true, force: true });
  const builder = new SiteBuilder(site, product.url, path.join(scratch.folder, 'pictures'));
  const order = {
    cmsOrigin: product.url,
    publicUrl: product.url,
    timeZone: 'Europe/Istanbul',
    year: String(year),
    releaseDir,
    previousReleaseDir,
  };
  expect(await builder.build(order)).toMatchObject({ unresized: 0 });
  return releaseDir;
}

function expectEqual(release, full, step) {
  const filesOf = (dir) => contentsOf(path.join(dir, 'public'));
  const manifestOf = (dir) => JSON.parse(readFileSync(path.join(dir, 'manifest.json'), 'utf8'));
  expect(differences(filesOf(release), filesOf(full)), step).toEqual([]);
  expect(manifestOf(release), step).toEqual(manifestOf(full));
}

test(`after each random edit the release equals a full render (seed ${SEED})`, async () => {
  const thisYear = Number(dayIn('Europe/Istanbul').slice(0, 4));
  // Before the edits, so that no full render has more new images than it waits for.
  await render('full', thisYear);
  const stage = { product, admin, images: await prepareForEdits(admin) };

  for (const [kind, a, b] of randomEdits(SEED, ROUNDS)) {
    await EDITS[kind](stage, a, b);
    const year = kind === 'newYear' ? thisYear + 1 : thisYear;
    const [full] = await Promise.all([render('full', year), siteIsLive(admin)]);
    const served = servedRelease(product);
    const release = kind === 'newYear' ? await render('next', year, served) : served;
    expectEqual(release, full, `after ${kind}(${a}, ${b})`);
  }
});
