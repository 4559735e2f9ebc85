import { HEARTBEAT_MS } from '../chat';

export const SILENCE_MS = 2.5 * HEARTBEAT_MS;

export interface Listener<Event> {
  onEvent: (event: Event) => void;
  /** An attempt to connect has failed. The next event means that one has worked. */
  onLost: () => void;
}

/** Short enough to follow a restart closely, and longer for a refusal that does not pass. */
function pauseAfter(failures: number): number {
  const pause = failures > 60 ? 30_000 : Math.min(250 * 2 ** failures, 3000);
  return pause * (0.5 + Math.random());
}

/**
 * Keeps a stream of server-sent JSON open until the answered function is called. A browser's own
 * reconnection gives up at the first error status, as of a proxy during a restart.
 */
export function listen<Event>(url: string, { onEvent, onLost }: Listener<Event>): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastId = '';
  let failures = 0;

  function wait(ms: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function connect(): void {
    const began = Date.now();
    let hasWorked = false;

    function drop(): void {
      source?.close();
      failures = hasWorked && Date.now() - began > HEARTBEAT_MS ? 0 : failures + 1;
      wait(pauseAfter(failures), connect);
      if (!hasWorked) onLost();
    }

    source = new EventSource(lastId ? `${url}?after=${encodeURIComponent(lastId)}` : url);
    source.onerror = drop;
    source.onmessage = ({ data, lastEventId }: MessageEvent<string>): void => {
      hasWorked = true;
      lastId = lastEventId || lastId;
      wait(SILENCE_MS, drop);
      onEvent(JSON.parse(data) as Event);
    };
    wait(SILENCE_MS, drop);
  }

  connect();
  return () => {
    clearTimeout(timer);
    source?.close();
  };
}
