import type { ListRecord } from '@mihenk/shared/content/lists';
import type { Page } from '@mihenk/shared/contracts/list';
import { bodyOf, type Client } from '../../harness/client';
import { unique } from '../../harness/samples';
import { publishItem, siteIsLive } from '../../harness/site';
import { waitFor } from '../../harness/wait';
import { publishedServices } from './services';
import { millisecondsOf } from './statistics';

type Item = ListRecord<'items'>;

const DAY_MS = 86_400_000;
const ARTICLES = '/api/content/items?type=news';

async function sampleText(admin: Client): Promise<Pick<Item, 'content' | 'contentEn'>> {
  const [{ content, contentEn }] = await publishedServices(admin);
  return { content, contentEn };
}

/** One for each day before today, with the text of a first-run service in both languages. */
export async function fillWithArticles(admin: Client, count: number): Promise<void> {
  const text = await sampleText(admin);
  const { total } = await bodyOf(admin.get<Page<Item>>(ARTICLES));
  for (let age = count - total; age > 0; age -= 1) {
    const date = new Date(Date.now() - age * DAY_MS).toISOString().slice(0, 10);
    await publishItem(admin, { type: 'news', date, ...text });
  }
  await siteIsLive(admin);
}

/** From the request that saves an article until its page shows the new title. */
async function timeToPage(admin: Client, save: (title: string) => Promise<Item>): Promise<number> {
  const title = unique('Örnek haber');
  const ms = await millisecondsOf(async () => {
    const { slug } = await save(title);
    const isShown = async (): Promise<boolean> =>
      (await admin.get<string>(`/news/${slug}`)).body.includes(title);
    await waitFor('the new page', isShown, { everyMs: 5 });
  });
  await siteIsLive(admin);
  return ms;
}

export async function timeNewArticle(admin: Client): Promise<number> {
  const text = await sampleText(admin);
  return timeToPage(admin, (title) => publishItem(admin, { type: 'news', title, ...text }));
}

/** Of an article that lies at this fraction of the editor's list. */
export async function timeEditedArticle(admin: Client, fraction: number): Promise<number> {
  const { total } = await bodyOf(admin.get<Page<Item>>(ARTICLES));
  const page = 1 + Math.floor(fraction * total);
  const { items } = await bodyOf(admin.get<Page<Item>>(`${ARTICLES}&pageSize=1&page=${page}`));
  return timeToPage(admin, (title) =>
    bodyOf(admin.patch<Item>(`/api/content/items/${items[0]?.id}`, { title })),
  );
}
