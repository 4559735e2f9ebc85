import type { ListRecord } from '@mihenk/shared/content/lists';
import { bodyOf, type Client } from '../../harness/client';

type Service = ListRecord<'items'>;

/** The first-run services. */
export async function publishedServices(admin: Client): Promise<[Service, ...Service[]]> {
  const { items } = await bodyOf(
    admin.get<{ items: Service[] }>('/api/content/items?type=service&status=published'),
  );
  const [first, ...others] = items;
  if (!first) throw new Error('No service is published.');
  return [first, ...others];
}
