import { createHash } from 'node:crypto';
import type { Actor } from '../runtime/request-context';
import { lock, table } from './database';
import { DAY, fromNow, now } from './time';

declare module 'knex/types/tables' {
  interface Tables {
    idempotency_keys: { hash: string; record_id: string; created_at: string };
  }
}

const KEPT_DAYS = 7;

interface Attempt {
  actor: Actor;
  operation: string;
  /** All that was sent. A file is there by its hash. */
  sent: Record<string, unknown> & { idempotencyKey?: string | null };
}

/**
 * Within a transaction: runs `store`, unless this person has sent the same under the same key
 * before, as they do when an answer is lost. Without a key it always runs, since two equal findings
 * or files may both be meant.
 */
export async function storeOnce(
  { actor, operation, sent }: Attempt,
  store: () => Promise<string>,
): Promise<{ id: string; isRepeat: boolean }> {
  if (!sent.idempotencyKey) return { id: await store(), isRepeat: false };
  const hash = createHash('sha256')
    .update(JSON.stringify([actor.id, operation, sent]))
    .digest('hex');
  await lock(`repeat ${hash}`);
  const earlier = await table('idempotency_keys').where({ hash }).first();
  if (earlier) return { id: earlier.record_id, isRepeat: true };
  const id = await store();
  await table('idempotency_keys').insert({ hash, record_id: id, created_at: now() });
  return { id, isRepeat: false };
}

export async function forgetOldKeys(): Promise<void> {
  await table('idempotency_keys')
    .where('created_at', '<', fromNow(-KEPT_DAYS * DAY))
    .delete();
}
