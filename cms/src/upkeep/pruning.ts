import { setImmediate } from 'node:timers/promises';
import { db, isPostgres, table } from '../db/database';
import { forgetOldKeys } from '../db/store-once';
import { DAY, fromNow, HOUR } from '../db/time';
import { log } from '../runtime/log';
import { Worker } from '../runtime/worker';

const MAIL_KEPT_DAYS = 90;
const BATCH = 500;

/** The mail of a reply stays as long as its request, whose timeline shows whether it arrived. */
function removeOldMail(): Promise<number> {
  const limit = fromNow(-MAIL_KEPT_DAYS * DAY);
  const old = table('outbox_mails')
    .select('id')
    .whereIn('state', ['sent', 'failed'])
    .where('created_at', '<', limit)
    .whereRaw('coalesce(sent_at, created_at) < ?', [limit])
    .whereNotExists(table('request_entries').whereRaw('mail_id = outbox_mails.id'))
    .limit(BATCH);
  // The locks pass over what another instance is removing, or an admin is sending again.
  if (isPostgres()) old.forUpdate().skipLocked();
  return db()('outbox_mails').whereIn('id', old).delete();
}

/** Strapi does this at every fiftieth token of one process, which a quiet one never reaches. */
async function removePanelSessions(): Promise<void> {
  await strapi.db.query('admin::session').deleteMany({ where: { expiresAt: { $lt: new Date() } } });
}

export const pruning: Worker = new Worker('pruning', HOUR, async () => {
  await removePanelSessions();
  await forgetOldKeys();
  let mails = 0;
  for (let removed = BATCH; removed === BATCH && !pruning.isStopped; mails += removed) {
    removed = await removeOldMail();
    // SQLite answers without yielding, so requests get their turn between batches.
    await setImmediate();
  }
  if (mails > 0) log('info', 'old mail removed', { mails });
});
