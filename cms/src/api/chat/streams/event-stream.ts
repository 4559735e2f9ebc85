import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { HEARTBEAT_MS } from '@mihenk/shared/chat';
import { Refusal } from '@mihenk/shared/errors';
import type { Context } from 'koa';
import type { Stream } from '../../../http/send-bytes';

/** A reader who is this far behind, beyond what the network holds, is dropped. */
export const MAX_BACKLOG = 256 * 1024;

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  // These two keep a proxy from holding events back to compress or to buffer them.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

const openStreams = new Set<EventStream<unknown>>();
let isShut = false;

export class EventStream<Event> {
  readonly body = new Readable({ read: (): void => this.onDrain?.() });
  /** Called often enough that an event sent from it keeps the connection from looking dead. */
  onHeartbeat: (() => void) | undefined;
  onEnd: (() => void) | undefined;
  private onDrain: (() => void) | undefined;
  private readonly heartbeat = setInterval(() => this.onHeartbeat?.(), HEARTBEAT_MS);

  constructor(response: Pick<ServerResponse, 'once'>) {
    openStreams.add(this);
    response.once('close', () => this.end());
  }

  get isOpen(): boolean {
    return openStreams.has(this);
  }

  /** JSON has no raw line break, so no text can end an event early. */
  send(event: Event, id?: string): void {
    if (!this.isOpen) return;
    if (this.body.readableLength > MAX_BACKLOG) return this.end();
    this.body.push(`${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
  }

  /** For a sender that can wait for its reader. */
  async drained(): Promise<void> {
    if (this.isOpen && this.isBackedUp)
      await new Promise<void>((resolve) => (this.onDrain = resolve));
  }

  end(): void {
    if (!openStreams.delete(this)) return;
    clearInterval(this.heartbeat);
    if (this.isBackedUp) this.body.destroy();
    else this.body.push(null);
    this.onDrain?.();
    this.onEnd?.();
  }

  private get isBackedUp(): boolean {
    return this.body.readableLength >= this.body.readableHighWaterMark;
  }
}

/** A route's answer. `serve` is called once the stream is really open. */
export function eventStream<Event>(
  http: Context,
  serve: (stream: EventStream<Event>) => void,
): Stream {
  if (!http.get('Accept').includes('text/event-stream')) throw new Refusal('event_stream_only');
  if (isShut) throw new Refusal('unavailable');
  return {
    headers: HEADERS,
    open: (): Readable => {
      const stream = new EventStream<Event>(http.res);
      // The client may have gone while its request was being checked.
      if (http.res.destroyed) stream.end();
      else serve(stream);
      return stream.body;
    },
  };
}

export function shutStreams(): void {
  isShut = true;
  for (const stream of openStreams) stream.end();
}
