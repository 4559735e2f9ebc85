import { withUniqueFormerSlugs } from '@mihenk/shared/content/former-slugs';
import type { PublicMedia, PublicRecord } from '@mihenk/shared/content/public-content';
import type { Language } from '@mihenk/shared/language';
import { excerpt } from '@mihenk/shared/text/excerpt';
import { plainText } from '@mihenk/shared/text/plain-text';
import { withoutHeadings } from '@mihenk/shared/text/without-headings';
import { itemPath, localizedPath, PAGES } from '@mihenk/shared/urls';
import { localize } from './localize';
import type { Entry, Picture, Pictures } from './model';
import { isUpload, prepareRichText, splitLead } from './rich-text';

type Item = PublicRecord<'items'>;

export function pathOf({ type, slug }: Item): string {
  return itemPath(type, slug);
}

export function pictureOf(media: PublicMedia | null, pictures: Pictures): Picture | undefined {
  if (!media) return undefined;
  const picture = isUpload(media.url) ? pictures.get(media.url) : { src: media.url };
  return picture && media.alt ? { ...picture, alt: media.alt } : picture;
}

function makeEntry(item: Item, language: Language, pictures: Pictures): Entry {
  const shown = localize(item, language);
  const path = pathOf(item);
  const html = prepareRichText(shown.content.value, language, pictures);
  const text = plainText(withoutHeadings(html));
  // A spread would give each entry a shape of its own in V8, and reading thousands would be slow.
  return Object.assign({}, shown, splitLead(html), {
    path,
    href: localizedPath(path, language),
    content: { ...shown.content, value: html },
    excerpts: { home: excerpt(text, 120), list: excerpt(text, 200), search: excerpt(text, 160) },
    picture: pictureOf(item.image, pictures),
  });
}

interface Made {
  entry: Entry;
  pictures: [url: string, picture: Picture | undefined][];
}

const made = { tr: new WeakMap<Item, Made>(), en: new WeakMap<Item, Made>() };

/** The very same object for as long as the item and its pictures stay the same. */
export function entryOf(item: Item, language: Language, pictures: Pictures): Entry {
  const known = made[language].get(item);
  if (known?.pictures.every(([url, picture]) => pictures.get(url) === picture)) return known.entry;

  const used: Made['pictures'] = [];
  const entry = makeEntry(item, language, {
    get(url) {
      used.push([url, pictures.get(url)]);
      return pictures.get(url);
    },
  });
  made[language].set(item, { entry, pictures: used });
  return entry;
}

/** From every former address of the items to today's. */
export function redirectsOf(items: Item[], languages: readonly Language[]): Record<string, string> {
  const moves = withUniqueFormerSlugs(items)
    .filter(({ type }) => type !== 'hero')
    .flatMap(({ type, slug, formerSlugs }) =>
      formerSlugs.map((former) => ({ from: itemPath(type, former), to: itemPath(type, slug) })),
    )
    // The about and laboratory routes stay, whatever becomes of the pages that fed them.
    .filter(({ from }) => !Object.values<string>(PAGES).includes(from));
  return Object.fromEntries(
    languages.flatMap((language) =>
      moves.map(({ from, to }) => [localizedPath(from, language), localizedPath(to, language)]),
    ),
  );
}
