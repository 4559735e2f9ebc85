import { mkdir, rename } from 'node:fs/promises';
import path from 'node:path';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import { RELEASE_FILES, type BuildOrder } from '@mihenk/shared/release';
import { build } from 'astro';
import { languagesOf } from '../src/cms/editions';
import { redirectsOf } from '../src/cms/entries';
import { astroOptions } from './astro-options';
import { takePreview } from './preview';
import { sealRelease, type SealOptions } from './seal-release';

export async function buildRelease(
  order: BuildOrder,
  root: string,
  sharedDir: string,
): Promise<void> {
  const seal: SealOptions = { previousReleaseDir: order.previousReleaseDir };
  const onContent = (content: PublicContent): void => {
    seal.redirects = redirectsOf(content.items, languagesOf(content));
    seal.maintenance = content.settings.features.maintenanceMode;
  };
  // Always the same folder: Node never unloads a module, but loads an unchanged one only once.
  const outDir = path.join(root, 'out');

  await build(
    {
      ...astroOptions({ ...order, sharedDir, onContent }),
      root,
      outDir,
      configFile: false,
      logLevel: 'error',
    },
    { teardownCompiler: false },
  );
  await mkdir(order.releaseDir, { recursive: true });
  const files = path.join(order.releaseDir, RELEASE_FILES);
  if (order.preview) takePreview(order.preview, outDir, files);
  else await rename(outDir, files);
  await sealRelease(order.releaseDir, seal);
}
