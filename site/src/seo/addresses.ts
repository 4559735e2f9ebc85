import { DEFAULT_LANGUAGE, type Language } from '@mihenk/shared/language';
import { localizedPath, PAGES } from '@mihenk/shared/urls';
import type { Frame } from '../cms/model';

export const FEED_PATH = `${PAGES.news}/rss.xml`;

/** A page's twins for `hreflang`. A site in one language has none. */
export function alternatesOf(
  path: string,
  { languages, publicUrl }: Frame,
): { hreflang: string; href: URL }[] {
  if (languages.length < 2) return [];
  const at = (language: Language): URL => new URL(localizedPath(path, language), publicUrl);
  return [
    ...languages.map((language) => ({ hreflang: language, href: at(language) })),
    { hreflang: 'x-default', href: at(DEFAULT_LANGUAGE) },
  ];
}
