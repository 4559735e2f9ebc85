import { PAGES } from '@mihenk/shared/urls';
import type { Entry } from './model';

// A new article must change few pages, however many there are. So the archive is numbered from its
// oldest end, within each year, and an article leads to its neighbours and not to the newest ones.

export const ARTICLES_A_PAGE = 20;
const NEIGHBOURS = 3;

type Article = Pick<Entry, 'date' | 'createdAt'>;

export interface NewsPage<A = Entry> {
  /** Without the language's prefix. */
  path: string;
  /** Unset on the first page, which has the newest articles of any year. */
  archive?: { year: string; number: string };
  articles: A[];
  /** The paths of the pages on either side. */
  newer?: string;
  older?: string;
}

export function dayOf({ date, createdAt }: Article): string {
  return date ?? createdAt.slice(0, 10);
}

function later(a: string, b: string): number {
  return a === b ? 0 : a < b ? 1 : -1;
}

export function newestFirst(a: Article, b: Article): number {
  return later(dayOf(a), dayOf(b)) || later(a.createdAt, b.createdAt);
}

/** Takes the articles newest first, and gives the pages in the same order. */
export function newsPagesOf<A extends Article>(news: A[]): NewsPage<A>[] {
  const pages: NewsPage<A>[] = [];
  for (const article of news.slice(ARTICLES_A_PAGE).reverse()) {
    const year = dayOf(article).slice(0, 4);
    const open = pages[0]?.archive?.year === year ? pages[0] : undefined;
    if (open && open.articles.length < ARTICLES_A_PAGE) {
      open.articles.unshift(article);
    } else {
      const number = String(Number(open?.archive?.number ?? 0) + 1);
      const path = `${PAGES.news}/archive/${year}/${number}`;
      pages.unshift({ path, archive: { year, number }, articles: [article] });
    }
  }
  pages.unshift({ path: PAGES.news, articles: news.slice(0, ARTICLES_A_PAGE) });
  return pages.map((page, index) => ({
    ...page,
    newer: pages[index - 1]?.path,
    older: pages[index + 1]?.path,
  }));
}

/** Each year of the archive, with the path of its newest page. */
export function archiveYearsOf(pages: NewsPage<unknown>[]): { year: string; path: string }[] {
  return pages.flatMap(({ archive, path }, index) =>
    archive && archive.year !== pages[index - 1]?.archive?.year
      ? [{ year: archive.year, path }]
      : [],
  );
}

/** One newer article and two older ones, or more of one kind at either end of the list. */
export function neighboursOf<A>(news: A[], index: number): A[] {
  const start = Math.max(0, Math.min(index - 1, news.length - NEIGHBOURS - 1));
  return news.slice(start, start + NEIGHBOURS + 1).filter((article) => article !== news[index]);
}
