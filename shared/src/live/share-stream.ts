import { leadByClaims, leadByLock } from './lead';
import { listen } from './listen';

interface Options<Event> {
  /** Tabs that give the same name share one stream. */
  name: string;
  url: string;
  /** The document. */
  page: { hidden: boolean };
  /** Called in every tab. `isHolder` is true in just one. */
  onEvent: (event: Event, isHolder: boolean) => void;
  onLost: () => void;
}

export interface SharedStream {
  /** Connects afresh, as is needed once the cookie has changed. */
  restart: () => void;
  stop: () => void;
}

/**
 * One stream for all of a browser's tabs, since it has only six connections to an HTTP/1.1 server.
 * The tab that was last opened or shown holds it. So a new tab gets the stream from its beginning,
 * and none depends on a tab that a phone has frozen. A tab may thus see an event more than once.
 */
export function shareStream<Event>(options: Options<Event>): SharedStream {
  const { name, url, page, onEvent, onLost } = options;
  const channel = new BroadcastChannel(name);
  let hangUp: (() => void) | undefined;
  let isLost = false;

  function end(): void {
    hangUp?.();
    hangUp = undefined;
  }

  function begin(): void {
    end();
    hangUp = listen<Event>(url, {
      onEvent: (event) => {
        isLost = false;
        channel.postMessage({ event });
        onEvent(event, true);
      },
      onLost: () => {
        isLost = true;
        channel.postMessage({ lost: true });
        onLost();
      },
    });
  }

  channel.addEventListener('message', ({ data }: MessageEvent<{ event?: Event; lost?: true }>) => {
    if (hangUp) return;
    if (data.event) onEvent(data.event, false);
    else if (data.lost) onLost();
  });

  const turn = { begin, end };
  const lead = navigator.locks ? leadByLock(name, turn) : leadByClaims(channel, turn);
  const restart = (): void => (hangUp ? begin() : lead.take());

  function wake(): void {
    if (!page.hidden && (!hangUp || isLost)) restart();
  }

  const watching = new AbortController();
  const { signal } = watching;
  addEventListener('visibilitychange', wake, { signal });
  addEventListener('online', wake, { signal });
  addEventListener('pagehide', lead.leave, { signal });
  addEventListener('pageshow', wake, { signal });
  lead.take();

  function stop(): void {
    watching.abort();
    lead.leave();
    channel.close();
  }

  return { restart, stop };
}
