import { lock, transaction } from '../../db/database';
import { readStoredValue, writeStoredValue } from '../../db/stored-values';

/** The name in `stored_values`. */
export const REDEPLOY = 'redeploy';

/** Only the newest release is worth telling of, so there is one delivery and no queue. */
export interface Delivery {
  id: string;
  /** What the release was built from, which is the same on every instance. */
  source: string;
  builtAt: string;
  failures: number;
  /** Null once the host has taken it. */
  dueAt: string | null;
  /** Set while an instance is sending. It runs out, in case that instance is killed. */
  claimedUntil: string | null;
  /** Why the last attempt failed. */
  reason: string | null;
}

export function revisionOf(source: string): number {
  return Number.parseInt(source, 10);
}

export async function readDelivery(): Promise<Delivery | undefined> {
  const stored = await readStoredValue(REDEPLOY);
  return stored === undefined ? undefined : (JSON.parse(stored) as Delivery);
}

/** One instance at a time. Stores and gives what `change` gives, unless that is nothing. */
export function changeDelivery(
  change: (stored: Delivery | undefined) => Delivery | undefined,
): Promise<Delivery | undefined> {
  return transaction(async () => {
    await lock(REDEPLOY);
    const changed = change(await readDelivery());
    if (changed) await writeStoredValue(REDEPLOY, JSON.stringify(changed));
    return changed;
  });
}
