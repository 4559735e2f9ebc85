import { z } from 'zod';
import { contract } from './contract';
import { id, timestamp } from './fields';
import { listQuery, pageOf } from './list';

const schedule = z.object({
  /** The content item's. */
  id,
  title: z.string(),
  publishAt: timestamp.nullable(),
  unpublishAt: timestamp.nullable(),
});
export type Schedule = z.output<typeof schedule>;

const time = z.iso.datetime({ offset: true }).nullable().default(null);

export const schedules = {
  list: contract({
    method: 'GET',
    path: '/schedules',
    summary: 'The content items that wait to be published or unpublished, soonest first',
    query: listQuery.omit({ q: true }),
    response: pageOf(schedule),
  }),
  get: contract({
    method: 'GET',
    path: '/content/items/:id/schedule',
    summary: 'When a content item will be published and unpublished',
    response: schedule,
  }),
  set: contract({
    method: 'PUT',
    path: '/content/items/:id/schedule',
    summary: 'Set both times, in the future. One that is `null` or left out is cancelled',
    body: z.object({ publishAt: time, unpublishAt: time }),
    response: schedule,
  }),
};
