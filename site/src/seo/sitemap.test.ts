import { PAGES } from '@mihenk/shared/urls';
import { expect, test } from 'vitest';
import { MOST_IN_ONE_SITEMAP, sitemapsOf, sitemapXml } from './sitemap';

const frame = { languages: ['tr', 'en'], publicUrl: 'https://www.example.com' };
const FIXED = Object.keys(PAGES).length;

function filesFor(count: number) {
  const entries = Array.from({ length: count }, (_, index) => {
    const createdAt = new Date(index).toISOString();
    return { path: `/news/${index}`, createdAt, updatedAt: createdAt };
  });
  const sitemaps = sitemapsOf(entries.reverse());
  return Object.fromEntries(sitemaps.map((each) => [each.name, sitemapXml(each, frame)]));
}
const addressesIn = (xml: string) => [...xml.matchAll(/<loc>(.*?)</g)].map(([, loc]) => loc);

test('a site that fits has one sitemap, with each page in each language', () => {
  const files = filesFor(MOST_IN_ONE_SITEMAP - FIXED);
  expect(Object.keys(files)).toEqual(['sitemap']);
  expect(new Set(addressesIn(files.sitemap)).size).toBe(2 * MOST_IN_ONE_SITEMAP);
});

test('a larger one has an index of parts, and a new item changes the last part only', () => {
  const { sitemap, ...parts } = filesFor(1200);
  expect(sitemap).toMatch(/^<sitemapindex /);
  expect(addressesIn(sitemap)).toEqual(
    Object.keys(parts).map((name) => `https://www.example.com/${name}.xml`),
  );
  expect(new Set(Object.values(parts).flatMap(addressesIn)).size).toBe(2 * (1200 + FIXED));

  const after = filesFor(1201);
  expect(Object.keys(parts).filter((name) => after[name] !== parts[name])).toEqual(['sitemap-13']);
});
