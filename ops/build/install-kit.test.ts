import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { create } from 'tar';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../support/root';
import { createScratch } from '../support/scratch';
import { writeInstallKit } from './install-kit';

function versionsIn(folder) {
  const { packages } = JSON.parse(readFileSync(path.join(folder, 'package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .filter(([place]) => place !== '')
    .map(([place, { version }]) => `${place.split('node_modules/').at(-1)}@${version}`);
}

test('with the kit, npm takes the tested versions and chooses none of its own', async () => {
  const manifest = readFileSync(fromRoot('package.json'), 'utf8');
  const { folder, stop } = await createScratch({ 'package/package.json': manifest });
  onTestFinished(stop);
  await create({ cwd: folder, file: path.join(folder, 'mihenk.tgz'), gzip: true }, ['package']);
  writeInstallKit(folder);

  // Offline and with an empty cache, it fails at the first package that the kit leaves open.
  const flags = ['--package-lock-only', '--offline', '--cache=cache', '--no-audit'];
  await promisify(execFile)('npm', ['install', ...flags, './mihenk.tgz'], { cwd: folder });

  const tested = new Set(versionsIn(fromRoot('.')));
  const installed = versionsIn(folder);
  const { version, dependencies } = JSON.parse(manifest);
  expect(installed).toContain(`@strapi/strapi@${dependencies['@strapi/strapi']}`);
  expect(installed.filter((entry) => !tested.has(entry))).toEqual([`mihenk@${version}`]);
}, 120_000);
