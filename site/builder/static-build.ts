import { rename, rmdir } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildSetting } from '@mihenk/shared/release';
import { SITE_ASSETS } from '@mihenk/shared/urls';
import type { AstroIntegration } from 'astro';
import { provideEditions } from '../src/cms/current-editions';
import { editionsOf } from '../src/cms/editions';
import type { Edition } from '../src/cms/model';
import { ContentCopy } from './content-copy';
import { linkOrCopy } from './files';
import { PictureCache } from './picture-cache';

/** For a plain `astro build`: reads the CMS and resizes its images while Astro compiles. */
export function staticBuild(setting: BuildSetting): AstroIntegration {
  let pictureFiles: string[] = [];

  async function load(cacheDir: string): Promise<Edition[]> {
    const { content } = await new ContentCopy(setting.cmsOrigin).update();
    const cache = new PictureCache(setting.cmsOrigin, cacheDir);
    const { pictures, files } = await cache.prepare(content);
    cache.forgetOthers();
    pictureFiles = files.map(([name]) => path.join(cacheDir, name));
    return editionsOf(content, pictures, setting);
  }

  return {
    name: 'static-build',
    hooks: {
      'astro:config:setup': ({ command, config }): void => {
        if (command === 'sync') return;
        const editions = load(fileURLToPath(new URL('pictures', config.cacheDir)));
        // A failure is reported by the first page that waits for the content.
        editions.catch(() => undefined);
        provideEditions(editions);
      },
      'astro:build:done': async ({ dir }): Promise<void> => {
        for (const file of pictureFiles)
          linkOrCopy(file, path.join(fileURLToPath(dir), SITE_ASSETS, path.basename(file)));
        // Astro writes only 404 and 500 as plain files, and web servers expect the same of 503.
        await rename(new URL('503/index.html', dir), new URL('503.html', dir));
        await rmdir(new URL('503', dir));
      },
    },
  };
}
