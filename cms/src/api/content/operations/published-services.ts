import { LISTS } from '@mihenk/shared/content/lists';
import type { PublicRecord } from '@mihenk/shared/content/public-content';
import { liveList } from '../graphql/live-content';

const liveItems = liveList(LISTS.items);

export async function publishedServices(): Promise<PublicRecord<'items'>[]> {
  return ((await liveItems()) as unknown as PublicRecord<'items'>[]).filter(
    ({ type }) => type === 'service',
  );
}
