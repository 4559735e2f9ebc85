import { setImmediate } from 'node:timers/promises';
import { lock, table, transaction } from '../../db/database';
import { HOUR } from '../../db/time';
import { Worker } from '../../runtime/worker';
import { recordAudit } from '../audit/record-audit';
import { BATCH, lockChats, removeChats, removeRequests } from './remove-records';
import { chatsOlderThan, readRetention, requestsOlderThan } from './retention-setting';

/** The setting is read for each batch, so that taking it back stops a long removal. */
function removeBatch(): Promise<number> {
  return transaction(async () => {
    await lock('retention');
    const { requestDays, chatDays } = await readRetention();
    // The locks let a record that is being answered at this moment drop out of the batch.
    const requests: string[] = requestDays
      ? await requestsOlderThan(requestDays).limit(BATCH).forUpdate().pluck('id')
      : [];
    const chats: string[] = chatDays
      ? await lockChats(chatsOlderThan(chatDays).orderBy(['active_at', 'id']).limit(BATCH))
      : [];
    const removed = requests.length + chats.length;
    if (removed === 0) return 0;
    await removeRequests(requests);
    await removeChats(chats);
    await recordAudit('privacy.expired', 'retention', {
      requests: requests.length,
      chats: chats.length,
    });
    return removed;
  });
}

export const retention: Worker = new Worker('removal of old chats and requests', HOUR, async () => {
  // SQLite answers without yielding, so requests get their turn between batches.
  while (!retention.isStopped && (await removeBatch()) > 0) await setImmediate();
  // With nothing left of what it created, a conversion is only an address.
  await table('conversions')
    .where({ organization_id: null, project_id: null, job_id: null })
    .delete();
});
