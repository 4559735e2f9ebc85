import { LISTS } from '@mihenk/shared/content/lists';
import type { PublicRecord } from '@mihenk/shared/content/public-content';
import { liveList } from '../graphql/live-content';

const liveServices = liveList(LISTS.items, { type: 'service' });

export async function publishedServices(): Promise<PublicRecord<'items'>[]> {
  return (await liveServices()) as unknown as PublicRecord<'items'>[];
}
