import { lock, transaction } from '../db/database';
import { readStoredValue, writeStoredValue } from '../db/stored-values';

export async function recall<T>(part: string): Promise<T | undefined> {
  const stored = await readStoredValue(`demo:${part}`);
  return stored === undefined ? undefined : (JSON.parse(stored) as T);
}

/**
 * Adds a part of the demo unless an earlier start has, and gives the ids that it answered with.
 * So a start that was cut off is completed by the next, and what was edited since stays edited.
 */
export function once<T>(part: string, add: () => Promise<T>): Promise<T> {
  return transaction(async () => {
    await lock('demo');
    const known = await recall<T>(part);
    if (known !== undefined) return known;
    const added = await add();
    await writeStoredValue(`demo:${part}`, JSON.stringify(added ?? null));
    return added;
  });
}
