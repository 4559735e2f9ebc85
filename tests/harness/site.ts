import type { ListRecord } from '@mihenk/shared/content/lists';
import type { SiteState } from '@mihenk/shared/contracts/site-build';
import { dayIn } from '@mihenk/shared/dates';
import { PAGES } from '@mihenk/shared/urls';
import { bodyOf, type Client } from './client';
import { unique } from './samples';
import { waitFor } from './wait';

type Item = ListRecord<'items'>;

/** Resolves once the site that is served holds every change made so far. */
export async function siteIsLive(admin: Client): Promise<SiteState> {
  return waitFor('the site to be built', async () => {
    const site = await bodyOf(admin.get<SiteState>('/api/site-build'));
    if (site.state === 'failed') throw new Error(`The build failed: ${site.reason}`);
    return site.state === 'live' && site;
  });
}

export function publishItem(
  admin: Client,
  values: Partial<Item> & Pick<Item, 'type'>,
): Promise<Item> {
  return bodyOf(
    admin.post<Item>('/api/content/items', {
      title: unique('Örnek'),
      titleEn: unique('Sample'),
      content: '<p>Örnek giriş.</p><h2>Kapsam</h2><p>Örnek metin.</p>',
      contentEn: '<p>A sample lead.</p><h2>Scope</h2><p>A sample text.</p>',
      slug: unique('sample'),
      status: 'published',
      order: 100,
      ...values,
    }),
  );
}

/** Publishes an article and a page, and gives the Turkish path of one page of every kind. */
export async function everyKindOfPage(admin: Client): Promise<Record<string, string>> {
  const article = await publishItem(admin, { type: 'news' });
  const page = await publishItem(admin, { type: 'page' });
  await siteIsLive(admin);
  return {
    ...PAGES,
    service: `${PAGES.services}/ndt-services`,
    article: `${PAGES.news}/${article.slug}`,
    page: `/${page.slug}`,
  };
}

/** So that no popup shows merely because of the day on which this runs. */
export async function hideTodaysPopup(admin: Client): Promise<void> {
  const path = '/api/content/special-days';
  const { items } = await bodyOf(admin.get<{ items: ListRecord<'specialDays'>[] }>(path));
  const today = dayIn('Europe/Istanbul').slice(5);
  for (const { id, date } of items) {
    if (date === today) await bodyOf(admin.patch(`${path}/${id}`, { isActive: false }));
  }
}
