import { mkdir, rename } from 'node:fs/promises';
import path from 'node:path';
import { RELEASE_FILES, type BuildOrder } from '@mihenk/shared/release';
import { build } from 'astro';
import { astroOptions } from './astro-options';
import { sealRelease } from './seal-release';

export async function buildRelease(
  order: BuildOrder,
  root: string,
  sharedDir: string,
): Promise<void> {
  // Always the same folder: Node never unloads a module, but loads an unchanged one only once.
  const outDir = path.join(root, 'out');
  await build(
    {
      ...astroOptions({ ...order, sharedDir }),
      root,
      outDir,
      configFile: false,
      logLevel: 'error',
    },
    { teardownCompiler: false },
  );
  await mkdir(order.releaseDir, { recursive: true });
  await rename(outDir, path.join(order.releaseDir, RELEASE_FILES));
  await sealRelease(order.releaseDir, { previousReleaseDir: order.previousReleaseDir });
}
