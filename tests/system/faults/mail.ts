import { waitFor } from '../../harness/wait';
import type { Stage } from './stage';

/** The sender's own figure. A longer one would also take the claims of the restarted process. */
const CLAIM_MS = 30_000;

/**
 * Lets the claims of the killed sender run out now, and waits until the outbox is empty. Gives the
 * number of those claims.
 */
export function deliverMail(stage: Stage, killedAt: number): Promise<number> {
  return stage.withDatabase(async (db) => {
    const claims = await db('outbox_mails')
      .where({ state: 'sending' })
      .where('next_attempt_at', '<=', new Date(killedAt + CLAIM_MS).toISOString())
      .update({ next_attempt_at: new Date(killedAt).toISOString() });
    await waitFor(
      'the outbox to empty',
      async () => !(await db('outbox_mails').whereNotNull('next_attempt_at').first('id')),
    );
    stage.delivered = await stage.product.mail.mailsTo(stage.customer.email);
    return claims;
  });
}
