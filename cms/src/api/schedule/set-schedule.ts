import { items } from '@mihenk/shared/content/lists/items';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Schedule, schedules } from '@mihenk/shared/contracts/schedule';
import { Refusal } from '@mihenk/shared/errors';
import { now } from '../../db/time';
import { recordAudit } from '../audit/record-audit';
import { requireStored } from '../content/operations/save-record';
import { changeContent } from '../content/rules/content-change';
import { presentSchedule, readTimes, writeTimes } from './schedules';

/** A time that stays as it is may be a moment past, and still be waiting for its turn. */
function futureTime(field: string, sent: string | null, stored: string | null): string | null {
  const time = sent && new Date(sent).toISOString();
  if (time && time !== stored && time <= now()) throw Refusal.at(field, 'time_is_past');
  return time;
}

export function setSchedule(
  id: string,
  sent: Received<typeof schedules.set, 'body'>,
): Promise<Schedule> {
  return changeContent(async () => {
    const stored = await requireStored(items, id);
    const before = await readTimes(id);
    const publishAt = futureTime('publishAt', sent.publishAt, before.publish_at);
    const unpublishAt = futureTime('unpublishAt', sent.unpublishAt, before.unpublish_at);
    // What is published now may leave the site for a while and come back.
    if (
      publishAt &&
      unpublishAt &&
      (stored.live ? unpublishAt === publishAt : unpublishAt <= publishAt)
    ) {
      throw Refusal.at('unpublishAt', 'unpublished_first');
    }

    const times = { publish_at: publishAt, unpublish_at: unpublishAt };
    const schedule = presentSchedule(stored, times);
    if (publishAt === before.publish_at && unpublishAt === before.unpublish_at) return schedule;
    await writeTimes(id, times);
    await recordAudit(publishAt || unpublishAt ? 'content.scheduled' : 'content.unscheduled', id, {
      list: items.name,
      title: schedule.title,
      ...(publishAt && { publishAt }),
      ...(unpublishAt && { unpublishAt }),
    });
    return schedule;
  });
}
