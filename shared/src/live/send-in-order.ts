import { newKey } from '../idempotency-key';

export interface Outgoing {
  text: string;
  idempotencyKey: string;
}

/** What the server is not known to have. It is plain JSON, so that it can outlive a page. */
export interface Unsent {
  queue: Outgoing[];
  failed?: Outgoing;
}

interface Sender {
  post: (message: Outgoing) => Promise<unknown>;
  onChange: (unsent: Unsent) => void;
  /** The failed text and those behind it, to be put back where they were typed. */
  onFailure: (text: string, error: unknown) => void;
}

/**
 * Sends what is typed one message at a time, so that quick ones keep their order, and begins with
 * what an earlier page left. A failed text that is sent again keeps its key: only the answer may
 * have been lost.
 */
export function sendInOrder(
  { post, onChange, onFailure }: Sender,
  earlier: Unsent = { queue: [] },
): (typed: string) => void {
  let { queue, failed } = earlier;

  async function work(): Promise<void> {
    for (let next = queue[0]; next; next = queue[0]) {
      try {
        await post(next);
        queue = queue.slice(1);
      } catch (error) {
        onFailure(queue.map(({ text }) => text).join('\n'), error);
        [failed, queue] = [next, []];
      }
      onChange({ queue, failed });
    }
  }

  void work();
  return (typed) => {
    const wasIdle = queue.length === 0;
    let text = typed.trim();
    if (failed && `${text}\n`.startsWith(`${failed.text}\n`)) {
      queue = [...queue, failed];
      text = text.slice(failed.text.length).trim();
    }
    failed = undefined;
    if (text) queue = [...queue, { text, idempotencyKey: newKey() }];
    onChange({ queue });
    if (wasIdle) void work();
  };
}
