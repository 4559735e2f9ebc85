import { bodyOf } from '../../harness/client';
import { addRecord, pathOf } from './content';
import { minutesAgo, withDatabase } from './database';

export const inMinutes = (minutes) => minutesAgo(-minutes);
export const scheduleOf = ({ id }) => `${pathOf('items', id)}/schedule`;

export async function addPlanned(admin, status, times) {
  const item = await addRecord(admin, 'items', { status });
  await bodyOf(admin.put(scheduleOf(item), times));
  return item;
}

/** Lets two hours pass for these items. */
export function wait2Hours(product, items) {
  const earlier = (time) => time && new Date(Date.parse(time) - 120 * 60_000).toISOString();
  return withDatabase(product, async (db) => {
    for (const row of await db('schedules').whereIn(
      'item_id',
      items.map(({ id }) => id),
    )) {
      const times = ['publish_at', 'unpublish_at', 'next_at'].map((name) => [
        name,
        earlier(row[name]),
      ]);
      await db('schedules').where({ item_id: row.item_id }).update(Object.fromEntries(times));
    }
  });
}
