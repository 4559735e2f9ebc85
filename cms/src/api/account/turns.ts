import { SECOND } from '../../db/time';
import { tooFast } from '../../http/rate-limit';

export type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs so many pieces of work at once, in their order. When the line is full, more are refused. */
export function takingTurns(atOnce: number, maxWaiting: number): InTurn {
  let busy = 0;
  const waiting: (() => void)[] = [];
  return async (work) => {
    if (waiting.length >= maxWaiting) throw tooFast(5 * SECOND);
    if (busy < atOnce) busy += 1;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else busy -= 1;
    }
  };
}
