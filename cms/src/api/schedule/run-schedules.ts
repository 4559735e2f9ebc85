import { items } from '@mihenk/shared/content/lists/items';
import { table } from '../../db/database';
import { now, SECOND } from '../../db/time';
import { logError } from '../../runtime/log';
import { Worker } from '../../runtime/worker';
import { changeContent, followContent } from '../content/rules/content-change';
import { documents } from '../content/store/documents';
import { findOneStored } from '../content/store/rows';
import { NO_TIMES, writeTimes } from './schedules';

/** A time is used up in the transaction that acts on it, so it acts once, on any instance. */
function runSchedule(documentId: string): Promise<void> {
  return changeContent(async (change) => {
    change.source = 'schedule';
    const time = now();
    const row = await table('schedules')
      .where({ item_id: documentId })
      .where('next_at', '<=', time)
      .forUpdate()
      .first();
    if (!row) return;
    const passed = (at: string | null): string => (at !== null && at <= time ? at : '');
    const [publish, unpublish] = [passed(row.publish_at), passed(row.unpublish_at)];
    await writeTimes(documentId, {
      publish_at: publish ? null : row.publish_at,
      unpublish_at: unpublish ? null : row.unpublish_at,
    });

    // Of two times that were both missed, the later says how things should stand now.
    const stored = await findOneStored(items, documentId);
    if (stored && publish > unpublish) await documents(items).publish({ documentId });
    else if (stored?.live) await documents(items).unpublish({ documentId });
  });
}

export const scheduler = new Worker('scheduled publishing', 2 * SECOND, async () => {
  const due = await table('schedules').where('next_at', '<=', now()).orderBy('next_at');
  for (const { item_id } of due) {
    if (scheduler.isStopped) return;
    await runSchedule(item_id).catch((error: unknown) =>
      logError('a scheduled change failed, and will be tried again', error),
    );
  }
});

/** An item that is restored later must not be published by a plan made before its deletion. */
export function cancelSchedulesOfDeleted(): void {
  followContent(async (outcomes) => {
    for (const { descriptor, documentId, after } of outcomes) {
      if (descriptor === items && !after) await writeTimes(documentId, NO_TIMES);
    }
  });
}
