import { build } from 'esbuild';
import { compileSite } from '../../site/builder/compile/compile-site';
import { fromRoot, ROOT } from '../support/root';

/** Compiles the pages, and bundles the builder that renders them whenever content changes. */
export async function main(): Promise<void> {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  // Astro looks for the client directives from the working directory.
  process.chdir(fromRoot('site'));
  await compileSite(fromRoot('site'));
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['site/builder/main.ts'],
    outfile: 'site/dist/builder.mjs',
    bundle: true,
    external: ['sharp'],
    mainFields: ['module', 'main'],
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}
