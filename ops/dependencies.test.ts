import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { packageName } from './build/inputs';
import { fromRoot, ROOT } from './support/root';

const manifest = (folder) => JSON.parse(readFileSync(fromRoot(folder, 'package.json'), 'utf8'));
const { dependencies } = manifest('.');

// An installed package gets the root's dependencies and none of its workspaces'.
test.each(['cms', 'site', 'shared'])(
  'the root has what %s depends on, at its version',
  (folder) => {
    const { '@mihenk/shared': shared, ...needed } = manifest(folder).dependencies;
    expect(dependencies).toMatchObject(needed);
  },
);

test.each(['cms/src/server.ts', 'ops/cli/main.ts'])(
  'the root has every package that %s imports',
  async (entry) => {
    const { metafile } = await build({
      absWorkingDir: ROOT,
      entryPoints: [entry],
      bundle: true,
      packages: 'external',
      alias: { '@mihenk/shared': './shared/src' },
      platform: 'node',
      format: 'esm',
      metafile: true,
      write: false,
    });
    const imported = Object.values(metafile.outputs)
      .flatMap((output) => output.imports)
      .filter(({ path }) => !isBuiltin(path))
      .map(({ path }) => packageName(path));
    expect(imported).not.toEqual([]);
    expect(imported.filter((name) => !(name in dependencies))).toEqual([]);
  },
);

// Strapi's parts ask for each other as peers of any 5.x, for which npm would take the newest.
test('the root pins every part of Strapi that another asks for as a peer', () => {
  const { packages } = JSON.parse(readFileSync(fromRoot('package-lock.json'), 'utf8'));
  const strapi = dependencies['@strapi/strapi'];
  const peers = Object.values(packages)
    .flatMap(({ peerDependencies = {} }) => Object.keys(peerDependencies))
    .filter((name) => name.startsWith('@strapi/'))
    .filter((name) => packages[`node_modules/${name}`].version === strapi);
  expect(peers).not.toEqual([]);
  expect(dependencies).toMatchObject(Object.fromEntries(peers.map((name) => [name, strapi])));
});
