import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { RELEASE_FILES } from '@mihenk/shared/release';
import { build, type AstroIntegration } from 'astro';
import { astroOptions } from '../astro-options';
import { COMPILED } from '../compiled-site';
import { sealRelease } from '../seal-release';

function adapter(folder: string): AstroIntegration {
  const name = 'compiled-pages';
  return {
    name,
    hooks: {
      'astro:config:setup': ({ addMiddleware }): void =>
        addMiddleware({ order: 'pre', entrypoint: path.join(folder, 'pass-props.ts') }),
      'astro:config:done': ({ setAdapter }): void =>
        setAdapter({
          name,
          serverEntrypoint: path.join(folder, 'entry.ts'),
          exports: ['listPages'],
          supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
        }),
    },
  };
}

/** Compiles the pages into a module that renders them from any content, and seals their assets. */
export async function compileSite(siteDir: string): Promise<void> {
  const dist = path.join(siteDir, 'dist');
  const outDir = path.join(dist, 'compiling');
  await build({
    ...astroOptions(),
    adapter: adapter(path.join(siteDir, 'builder/compile')),
    output: 'server',
    root: siteDir,
    outDir,
    configFile: false,
    logLevel: 'error',
  });

  const [pages, assets] = [path.join(dist, COMPILED.pages), path.join(dist, COMPILED.assets)];
  for (const folder of [pages, assets]) await rm(folder, { recursive: true, force: true });
  await rename(path.join(outDir, 'server'), pages);
  await mkdir(assets);
  await rename(path.join(outDir, 'client'), path.join(assets, RELEASE_FILES));
  await sealRelease(assets);
  await rm(outDir, { recursive: true });
}
