import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { fromRoot, ROOT } from '../support/root';

const STRAPI_CONFIG_FILES = ['server', 'admin', 'database', 'middlewares', 'plugins'];

/**
 * Builds the CMS into one bundle with `shared` inside it, since an installed package has no
 * workspace links. Beside it go the things that Strapi insists on finding as files.
 */
export async function main(): Promise<void> {
  const cms = fromRoot('cms');
  const dist = path.join(cms, 'dist');
  for (const folder of ['src', 'config', 'samples']) {
    await rm(path.join(dist, folder), { recursive: true, force: true });
  }

  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      server: path.join(cms, 'src/server.ts'),
      'reader-thread': path.join(cms, 'src/db/reader-thread.ts'),
      'import-thread': path.join(cms, 'src/api/import/reading/thread.ts'),
    },
    outdir: dist,
    bundle: true,
    packages: 'external',
    alias: { '@mihenk/shared': './shared/src' },
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    sourcemap: true,
    sourcesContent: false,
  });

  await mkdir(path.join(dist, 'config'));
  for (const name of STRAPI_CONFIG_FILES) {
    const source = `module.exports = () => require('../server.js').strapiConfig.${name}();\n`;
    await writeFile(path.join(dist, 'config', `${name}.js`), source);
  }

  await cp(
    path.join(cms, 'src/api/content/content-types'),
    path.join(dist, 'src/api/content/content-types'),
    { recursive: true },
  );
  await cp(path.join(cms, 'samples'), path.join(dist, 'samples'), { recursive: true });
}
