import { once } from 'node:events';
import http from 'node:http';
import type { Client } from './client';
import { waitFor } from './wait';

export interface Events<Event> {
  status: number;
  headers: http.IncomingHttpHeaders;
  /** All that have come, unless `onEvent` takes them. */
  events: Event[];
  /** What a browser would send as `Last-Event-ID`. */
  lastId: () => string | undefined;
  /** The first that matches, once there is one. */
  find: (matches: (event: Event) => boolean) => Promise<Event>;
  ended: Promise<unknown>;
  close: () => void;
}

interface Options<Event> {
  headers?: Record<string, string>;
  onEvent?: (event: Event) => void;
}

/** A stream of server-sent JSON, on a connection of its own, with the client's cookies. */
export async function openEvents<Event>(
  client: Client,
  path: string,
  { headers, onEvent }: Options<Event> = {},
): Promise<Events<Event>> {
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ');
  const request = http.get(client.url + path, {
    agent: false,
    headers: { accept: 'text/event-stream', cookie, ...headers },
  });
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  const events: Event[] = [];
  let lastId: string | undefined;
  let rest = '';

  // A connection that is cut is one of the ways in which a stream ends.
  for (const emitter of [request, response]) emitter.on('error', () => undefined);
  response.setEncoding('utf8').on('data', (text: string) => {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('id: ')) lastId = line.slice(4);
      if (!line.startsWith('data: ')) continue;
      const event = JSON.parse(line.slice(6)) as Event;
      if (onEvent) onEvent(event);
      else events.push(event);
    }
  });

  return {
    status: response.statusCode ?? 0,
    headers: response.headers,
    events,
    lastId: () => lastId,
    find: (matches) =>
      waitFor(`an event for which ${matches}`, () => events.find(matches), { everyMs: 10 }),
    ended: new Promise((resolve) => response.once('close', resolve)),
    close: () => void request.destroy(),
  };
}
