import { SILENCE_MS } from './listen';

/** Which one of a browser's tabs holds a stream. */
export interface Lead {
  /** From whichever tab has it. That one then waits for its turn. */
  take: () => void;
  /** Gives it up, and waits for no turn. */
  leave: () => void;
}

interface Turn {
  begin: () => void;
  end: () => void;
}

/** The browser passes the lock on when its holder is closed, or crashes. */
export function leadByLock(name: string, { begin, end }: Turn): Lead {
  let attempt: AbortController | undefined;

  function leave(): void {
    attempt?.abort();
    end();
  }

  function seek(steal: boolean): void {
    leave();
    const { signal } = (attempt = new AbortController());
    navigator.locks
      .request(name, steal ? { steal } : { signal }, async () => {
        if (signal.aborted) return;
        begin();
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
      })
      .catch((error: Error) => {
        if (signal.aborted) return;
        if (error.name === 'AbortError') seek(false);
        // A browser that blocks storage refuses locks too, and each tab is then on its own.
        else begin();
      });
  }

  return { take: () => seek(true), leave };
}

/**
 * For plain http, where there are no locks. The latest claim wins, and a holder that says nothing
 * on the channel for longer than its stream may be silent is taken for gone.
 */
export function leadByClaims(channel: BroadcastChannel, { begin, end }: Turn): Lead {
  let state: 'out' | 'waiting' | 'leading' = 'out';
  let rank = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function take(): void {
    clearTimeout(timer);
    state = 'leading';
    rank = Math.max(Date.now(), Math.ceil(rank)) + Math.random();
    channel.postMessage({ claim: rank });
    begin();
  }

  channel.addEventListener('message', ({ data }: MessageEvent<{ claim?: number; gone?: true }>) => {
    if (data.claim !== undefined && data.claim > rank) {
      rank = data.claim;
      if (state === 'leading') state = 'waiting';
      end();
    }
    if (state !== 'waiting') return;
    clearTimeout(timer);
    timer = setTimeout(take, (data.gone ? 0 : SILENCE_MS * 1.5) + Math.random() * 500);
  });

  function leave(): void {
    clearTimeout(timer);
    if (state === 'leading') channel.postMessage({ gone: true });
    state = 'out';
    end();
  }

  return { take, leave };
}
