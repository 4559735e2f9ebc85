import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { RELEASE_FILES } from '@mihenk/shared/release';
import { build } from 'vite';
import { sealRelease } from '../../site/builder/seal-release';
import { fromRoot } from '../support/root';

/** The SPA is served like a release of the site, so it is sealed like one. */
export async function main(): Promise<void> {
  const staging = fromRoot('.cache/spa');
  const dist = fromRoot('portal-admin/dist');
  await rm(staging, { recursive: true, force: true });
  await build({
    root: fromRoot('portal-admin'),
    logLevel: 'warn',
    build: {
      outDir: path.join(staging, RELEASE_FILES),
      emptyOutDir: true,
      rollupOptions: {
        // Rollup takes some of Zod's comments for misplaced annotations.
        onwarn: (warning, warn) => warning.code !== 'INVALID_ANNOTATION' && warn(warning),
      },
    },
  });
  await sealRelease(staging);
  await rm(dist, { recursive: true, force: true });
  await rename(staging, dist);
}
