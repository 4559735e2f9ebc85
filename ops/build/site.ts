import { build } from 'esbuild';
import { ROOT } from '../support/root';

/** Only the builder is compiled ahead. It runs Astro on `site/src` whenever content changes. */
export async function main(): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['site/builder/main.ts'],
    outfile: 'site/dist/builder.mjs',
    bundle: true,
    packages: 'external',
    alias: { '@mihenk/shared': './shared/src' },
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}
