import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from '../../ops/support/root';
import { dependencies } from '../../package.json';

test('the compiled site needs no package but sharp, and the root has nothing that only compiles it', async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['site/dist/builder.mjs', 'site/dist/pages/entry.mjs'],
    outdir: 'unwritten',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  const imported = Object.values(metafile.outputs).flatMap((output) => output.imports);
  expect(new Set(imported.map(({ path }) => path).filter((name) => !isBuiltin(name)))).toEqual(
    new Set(['sharp']),
  );
  expect(Object.keys(dependencies).filter((name) => /astro|fontsource|vite/.test(name))).toEqual(
    [],
  );
});
