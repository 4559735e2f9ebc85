import { table } from '../../db/database';
import { HOUR, now } from '../../db/time';
import { Worker } from '../../runtime/worker';

export const accountPruning = new Worker('pruning of sessions and links', HOUR, async () => {
  await table('sessions').where('expires_at', '<', now()).delete();
  await table('account_links').where('expires_at', '<', now()).delete();
});
