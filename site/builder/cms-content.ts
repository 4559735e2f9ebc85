import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import type { BuildOrder } from '@mihenk/shared/release';
import { SITE_ASSETS } from '@mihenk/shared/urls';
import type { AstroIntegration } from 'astro';
import { provideEditions } from '../src/cms/current-editions';
import { editionsOf } from '../src/cms/editions';
import { pathOf } from '../src/cms/entries';
import { fetchContent } from '../src/cms/fetch-content';
import type { Edition } from '../src/cms/model';
import { copyPictures, preparePictures } from './pictures';
import { withDraft } from './preview';

export interface ContentSource extends Pick<BuildOrder, 'cmsOrigin' | 'timeZone' | 'preview'> {
  onContent?: (content: PublicContent) => void;
}

/** Reads the CMS and resizes its images while Astro compiles, and hands the result to the pages. */
export function cmsContent({
  cmsOrigin,
  timeZone,
  preview,
  onContent,
}: ContentSource): AstroIntegration {
  let cacheDir: string;

  async function load(): Promise<Edition[]> {
    const published = await fetchContent(cmsOrigin);
    const content = preview ? withDraft(published, preview.item) : published;
    onContent?.(content);
    const pictures = await preparePictures(content, cmsOrigin, cacheDir);
    const previewed = preview && { path: pathOf(preview.item), base: preview.base };
    return editionsOf(content, pictures, timeZone).map((edition) => ({
      ...edition,
      preview: previewed,
    }));
  }

  return {
    name: 'cms-content',
    hooks: {
      'astro:config:setup': ({ command, config }): void => {
        if (command === 'sync') return;
        cacheDir = fileURLToPath(new URL('pictures', config.cacheDir));
        const editions = load();
        // A failure is reported by the first page that waits for the content.
        editions.catch(() => undefined);
        provideEditions(editions);
      },
      'astro:build:done': ({ dir }): void => {
        provideEditions(undefined);
        copyPictures(cacheDir, path.join(fileURLToPath(dir), SITE_ASSETS));
      },
    },
  };
}
