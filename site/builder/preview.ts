import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inListOrder } from '@mihenk/shared/content/list-order';
import { items } from '@mihenk/shared/content/lists/items';
import type { PublicContent, PublicRecord } from '@mihenk/shared/content/public-content';
import { LANGUAGES } from '@mihenk/shared/language';
import { previewPage, RELEASE_FILES, type PreviewOrder } from '@mihenk/shared/release';
import { localizedPath, SITE_ASSETS } from '@mihenk/shared/urls';
import { pathOf } from '../src/cms/entries';
import type { Page } from './compiled-site';
import { linkOrCopy } from './files';
import { sealRelease } from './seal-release';

const PICTURE = new RegExp(String.raw`(?<=["\s])${SITE_ASSETS}/([\w-]+\.webp)`, 'g');

/** The site shows its first hero only, so a previewed one displaces the others. */
export function withDraft(content: PublicContent, draft: PublicRecord<'items'>): PublicContent {
  const others = content.items.filter(
    ({ id, type }) => id !== draft.id && !(type === 'hero' && draft.type === 'hero'),
  );
  return { ...content, items: inListOrder(items, [...others, draft]) };
}

/**
 * Stores the item's page in each language, with its pictures, which may be in no release yet.
 * Styles, scripts and fonts do not depend on the content, and come from the release being served.
 */
export async function storePreview(
  { item, base }: PreviewOrder,
  pages: Page[],
  pictureFiles: ReadonlyMap<string, string>,
  dir: string,
): Promise<number> {
  const folder = path.join(dir, RELEASE_FILES);
  mkdirSync(folder, { recursive: true });
  const shown = new Map<string, string>();
  let rendered = 0;
  for (const language of LANGUAGES) {
    const wanted = path.posix.join(localizedPath(pathOf(item), language), 'index.html');
    const bytes = await pages.find(({ file }) => file === wanted)?.render();
    if (!bytes) continue;
    const html = bytes.toString().replace(PICTURE, (address, name: string) => {
      const file = pictureFiles.get(name);
      if (file) shown.set(name, file);
      return file ? `${base}/${name}` : address;
    });
    writeFileSync(folder + previewPage(language), html);
    rendered += 1;
  }
  for (const [name, file] of shown) linkOrCopy(file, path.join(folder, name));
  await sealRelease(dir);
  return rendered;
}
