import { newKey } from '../idempotency-key';

export interface Outgoing {
  text: string;
  idempotencyKey: string;
}

export interface Outcome {
  /** Nothing is under way any more. */
  onIdle: () => void;
  /** The failed text and those behind it, to be put back where they were typed. */
  onFailure: (unsent: string, error: unknown) => void;
}

/**
 * Sends what is typed one message at a time, so that quick ones keep their order. A failed text
 * that is sent again keeps its key: only the answer may have been lost.
 */
export function sendInOrder(
  post: (message: Outgoing) => Promise<unknown>,
  { onIdle, onFailure }: Outcome,
): (typed: string) => void {
  const queue: Outgoing[] = [];
  let failed: Outgoing | undefined;

  async function work(): Promise<void> {
    try {
      for (let next = queue[0]; next; next = queue[0]) {
        await post(next);
        queue.shift();
      }
    } catch (error) {
      const unsent = queue.splice(0);
      [failed] = unsent;
      onFailure(unsent.map(({ text }) => text).join('\n'), error);
    }
    onIdle();
  }

  return (typed) => {
    const wasIdle = queue.length === 0;
    let text = typed.trim();
    if (failed && `${text}\n`.startsWith(`${failed.text}\n`)) {
      queue.push(failed);
      text = text.slice(failed.text.length).trim();
    }
    failed = undefined;
    if (text) queue.push({ text, idempotencyKey: newKey() });
    if (wasIdle) void work();
  };
}
