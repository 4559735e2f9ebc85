import { localizedPath, PAGES } from '@mihenk/shared/urls';
import type { Entry, Frame } from '../cms/model';
import { alternatesOf } from './addresses';
import { escapeXml } from './xml';

/** A publish writes one sitemap again, so none is let grow with the site. */
export const MOST_IN_ONE_SITEMAP = 500;
const PAGES_A_PART = 100;

const NAME = 'sitemap';
const SCHEMA = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const FIXED = Object.values(PAGES).map((path) => ({ path }));

interface Listed {
  path: string;
  updatedAt?: string;
}

/** It lists either pages, or the names of other sitemaps. */
export type Sitemap = { name: string } & ({ pages: Listed[] } | { parts: string[] });

/** One sitemap, or else an index with its parts. Oldest first, so that a new item joins the last. */
export function sitemapsOf(entries: Pick<Entry, 'path' | 'createdAt' | 'updatedAt'>[]): Sitemap[] {
  const pages = [
    ...FIXED,
    ...entries.toSorted(
      (a, b) => Number(a.createdAt > b.createdAt) - Number(a.createdAt < b.createdAt),
    ),
  ];
  if (pages.length <= MOST_IN_ONE_SITEMAP) return [{ name: NAME, pages }];
  const parts = Array.from({ length: Math.ceil(pages.length / PAGES_A_PART) }, (_, index) => ({
    name: `${NAME}-${index + 1}`,
    pages: pages.slice(index * PAGES_A_PART, (index + 1) * PAGES_A_PART),
  }));
  return [{ name: NAME, parts: parts.map(({ name }) => name) }, ...parts];
}

function urlsOf({ path, updatedAt }: Listed, frame: Frame): string[] {
  const details = [
    updatedAt ? `<lastmod>${updatedAt}</lastmod>` : '',
    ...alternatesOf(path, frame).map(
      ({ hreflang, href }) =>
        `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${escapeXml(href)}"/>`,
    ),
  ].join('');
  return frame.languages.map((language) => {
    const address = new URL(localizedPath(path, language), frame.publicUrl);
    return `<url><loc>${escapeXml(address)}</loc>${details}</url>`;
  });
}

export function sitemapXml(sitemap: Sitemap, frame: Frame): string {
  if ('parts' in sitemap) {
    const lines = sitemap.parts.map(
      (name) =>
        `<sitemap><loc>${escapeXml(new URL(`/${name}.xml`, frame.publicUrl))}</loc></sitemap>`,
    );
    return [`<sitemapindex ${SCHEMA}>`, ...lines, '</sitemapindex>'].join('\n');
  }
  return [
    `<urlset ${SCHEMA} xmlns:xhtml="http://www.w3.org/1999/xhtml">`,
    ...sitemap.pages.flatMap((page) => urlsOf(page, frame)),
    '</urlset>',
  ].join('\n');
}
