import { existsSync } from 'node:fs';
import { build } from 'esbuild';
import cms from '../../cms/package.json' with { type: 'json' };
import { fromRoot, ROOT } from '../support/root';
import { hashFiles, hashOf, lockedVersions, packageName } from './inputs';

const ENTRIES = ['app.tsx', 'app.ts', 'vite.config.ts'].map((name) => `cms/src/admin/${name}`);
const ASSETS = ['.svg', '.png', '.ico', '.webp', '.woff2'];

/**
 * The panel takes minutes to build, so its hash covers only the code that reaches it: our
 * customisation with unused code and comments removed.
 */
export async function hashPanelInputs(): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES.filter((entry) => existsSync(fromRoot(entry))),
    outdir: 'unwritten',
    write: false,
    metafile: true,
    bundle: true,
    packages: 'external',
    alias: { '@mihenk/shared': './shared/src' },
    loader: Object.fromEntries(ASSETS.map((ending) => [ending, 'dataurl'])),
    format: 'esm',
    minifyWhitespace: true,
  });
  const imported = Object.values(metafile.outputs)
    .flatMap((output) => output.imports)
    .filter((link) => link.external)
    .map((link) => packageName(link.path));
  const strapi = Object.keys(cms.dependencies).filter((name) => name.startsWith('@strapi/'));
  return hashOf([
    ...outputFiles.map((file) => file.contents),
    ...lockedVersions([...strapi, ...imported]),
    hashFiles(['ops/build/panel.ts']),
  ]);
}
