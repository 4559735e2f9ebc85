import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

let turnEnds = 0;

/** Called often in long work, it lets other requests in about a hundred times a second. */
export async function giveWay(): Promise<void> {
  if (performance.now() < turnEnds) return;
  await setImmediate();
  turnEnds = performance.now() + TURN_MS;
}

export async function eachInTurn<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  for (const item of items) {
    work(item);
    if (performance.now() >= turnEnds) await giveWay();
  }
}

export async function groupInTurn<T>(
  items: Iterable<T>,
  keyOf: (item: T) => string | null | undefined,
): Promise<Map<string, T[]>> {
  const groups = new Map<string, T[]>();
  await eachInTurn(items, (item) => {
    const key = keyOf(item);
    if (!key) return;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return groups;
}
