import { setTimeout as sleep } from 'node:timers/promises';

type Nothing = undefined | null | false;

/** Asks until there is an answer. The limit only keeps a broken test from hanging. */
export async function waitFor<Value>(
  what: string,
  ask: () => Promise<Value | Nothing> | Value | Nothing,
  { timeoutMs = 90_000, everyMs = 50 } = {},
): Promise<Value> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const answer = await ask();
    if (answer !== undefined && answer !== null && answer !== false) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(everyMs);
  }
}
