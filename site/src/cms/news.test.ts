import fc from 'fast-check';
import { expect, test } from 'vitest';
import { archiveYearsOf, ARTICLES_A_PAGE, neighboursOf, newestFirst, newsPagesOf } from './news';

const articlesOf = (years: number[]) =>
  years
    .map((year, id) => ({ id, date: `${year}-06-01`, createdAt: new Date(id).toISOString() }))
    .sort(newestFirst);
const anyNews = fc.array(fc.integer({ min: 2024, max: 2027 }), { maxLength: 300, size: 'max' });
const check = (property) => fc.assert(property, { seed: 1 });

test('following the older links from the first page shows each article once, newest first', () => {
  check(
    fc.property(anyNews.map(articlesOf), (news) => {
      const pages = new Map(newsPagesOf(news).map((page) => [page.path, page]));
      const seen = [];
      for (let path = '/news', from; path; [from, path] = [path, pages.get(path).older]) {
        const { articles, newer, archive } = pages.get(path);
        expect(newer).toBe(from);
        expect(articles.length).toBeLessThanOrEqual(ARTICLES_A_PAGE);
        if (archive)
          expect(new Set(articles.map(({ date }) => date))).toEqual(
            new Set([`${archive.year}-06-01`]),
          );
        seen.push(...articles);
      }
      expect(seen).toEqual(news);
    }),
  );
});

test('a new article changes at most three pages of the list, however many there are', () => {
  check(
    fc.property(anyNews, (years) => {
      const pagesOf = (all) => newsPagesOf(articlesOf(all)).map((page) => JSON.stringify(page));
      const before = new Set(pagesOf(years));
      const changed = pagesOf([...years, 2027]).filter((page) => !before.has(page));
      expect(changed.length).toBeLessThanOrEqual(3);
    }),
  );
});

test('each year of the archive leads to its newest page', () => {
  const news = articlesOf([...Array(25).fill(2027), ...Array(45).fill(2025)]);
  expect(archiveYearsOf(newsPagesOf(news))).toEqual([
    { year: '2027', path: '/news/archive/2027/1' },
    { year: '2025', path: '/news/archive/2025/3' },
  ]);
});

test('an article leads to the three nearest to it', () => {
  const news = [...'abcdef'];
  expect(news.map((_, index) => neighboursOf(news, index).join(''))).toEqual(
    'bcd acd bde cef cdf cde'.split(' '),
  );
  expect([neighboursOf(['a'], 0), neighboursOf(['a', 'b'], 1)]).toEqual([[], ['a']]);
});
