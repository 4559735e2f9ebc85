import { DEFAULT_LANGUAGE, type Language } from '@mihenk/shared/language';
import { localizedPath, PAGES } from '@mihenk/shared/urls';

export const FEED_PATH = `${PAGES.news}/rss.xml`;

/** The site's public address. */
export function siteUrl(): URL {
  return new URL(import.meta.env.SITE);
}

/** A page's twins for `hreflang`. A site in one language has none. */
export function alternatesOf(
  path: string,
  languages: readonly Language[],
): { hreflang: string; href: URL }[] {
  if (languages.length < 2) return [];
  const at = (language: Language): URL => new URL(localizedPath(path, language), siteUrl());
  return [
    ...languages.map((language) => ({ hreflang: language, href: at(language) })),
    { hreflang: 'x-default', href: at(DEFAULT_LANGUAGE) },
  ];
}
