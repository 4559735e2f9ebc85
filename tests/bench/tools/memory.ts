import { readFileSync } from 'node:fs';
import type { Bench } from '../benchmark';

export function residentMb(pid: number): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** The greatest rise, from the lowest point before it: a collection meanwhile must not hide one. */
export async function reportMemory<T>(
  bench: Bench,
  what: string,
  pid: number,
  work: () => Promise<T>,
): Promise<T> {
  let [lowest, added] = [residentMb(pid), 0];
  const sampling = setInterval(() => {
    const resident = residentMb(pid);
    lowest = Math.min(lowest, resident);
    added = Math.max(added, resident - lowest);
  }, 10);
  const result = await work().finally(() => clearInterval(sampling));
  bench.report({
    label: `${what}, added memory`,
    value: added,
    unit: 'MB',
    target: { atMost: 100 },
  });
  return result;
}
