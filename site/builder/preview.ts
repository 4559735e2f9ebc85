import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { PublicContent, PublicRecord } from '@mihenk/shared/content/public-content';
import { LANGUAGES } from '@mihenk/shared/language';
import { previewPage, type PreviewOrder } from '@mihenk/shared/release';
import { localizedPath, SITE_ASSETS } from '@mihenk/shared/urls';
import { pathOf } from '../src/cms/entries';
import { linkOrCopy } from './files';

const PICTURE = new RegExp(String.raw`(?<=["\s])${SITE_ASSETS}/([\w-]+\.webp)`, 'g');

/** The site shows its first hero only, so a previewed one displaces the others. */
export function withDraft(content: PublicContent, draft: PublicRecord<'items'>): PublicContent {
  const others = content.items.filter(
    ({ id, type }) => id !== draft.id && !(type === 'hero' && draft.type === 'hero'),
  );
  return { ...content, items: [...others, draft].sort((a, b) => a.order - b.order) };
}

/**
 * Keeps the item's pages and their pictures, which may be in no release yet. Styles, scripts and
 * fonts do not depend on the content, and come from the release being served.
 */
export function takePreview({ item, base }: PreviewOrder, built: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const language of LANGUAGES) {
    const page = path.join(built, localizedPath(pathOf(item), language), 'index.html');
    if (!existsSync(page)) continue;
    const html = readFileSync(page, 'utf8').replace(PICTURE, (address, name: string) => {
      const [from, to] = [path.join(built, address), path.join(folder, name)];
      if (!existsSync(from)) return address;
      if (!existsSync(to)) linkOrCopy(from, to);
      return `${base}/${name}`;
    });
    writeFileSync(path.join(folder, previewPage(language)), html);
  }
  rmSync(built, { recursive: true });
}
