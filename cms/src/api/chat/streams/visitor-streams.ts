import { HEARTBEAT_MS } from '@mihenk/shared/chat';
import type { VisitorEvent } from '@mihenk/shared/contracts/chat-visitor';
import { Refusal } from '@mihenk/shared/errors';
import type { Context } from 'koa';
import { MINUTE } from '../../../db/time';
import { networkOf } from '../../../http/client-address';
import type { Stream } from '../../../http/send-bytes';
import { config } from '../../../runtime/current-config';
import { staffOnline, visitorsOnline, type Signal } from '../hub';
import { MAX_STREAMS } from '../limits';
import { findVisitor, remainingSecrets, type Visitor } from '../secrets';
import { ChatFeed } from './chat-feed';
import { eventStream, type EventStream } from './event-stream';

/** A connection can die unnoticed. A browser that is still there comes back, and misses nothing. */
const LIFE_IN_HEARTBEATS = (5 * MINUTE) / HEARTBEAT_MS;

const streams = new Set<EventStream<VisitorEvent>>();
const countByNetwork = new Map<string, number>();
const feedsByChat = new Map<string, Set<ChatFeed>>();
let wasOnline = false;

function count(network: string, change: 1 | -1): void {
  const total = (countByNetwork.get(network) ?? 0) + change;
  if (total > 0) countByNetwork.set(network, total);
  else countByNetwork.delete(network);
}

/** Answers how to stop following. */
function follow(stream: EventStream<VisitorEvent>, visitor: Visitor, after: string): () => void {
  const { chatId } = visitor;
  const feed = new ChatFeed(stream, visitor, after);
  const feeds = feedsByChat.get(chatId) ?? new Set();
  feedsByChat.set(chatId, feeds.add(feed));
  // The oldest goes, as it is the likeliest to be dead: refusing the newest could lock its owner out.
  if (feeds.size > MAX_STREAMS.perChat) [...feeds][0]?.stream.end();
  visitorsOnline.enter(chatId, feed);
  feed.catchUp();
  return () => {
    feeds.delete(feed);
    if (feeds.size === 0) feedsByChat.delete(chatId);
    visitorsOnline.leave(chatId, feed);
  };
}

/** Whoever has no chat yet is told only whether staff are online. */
export async function openVisitorStream(
  http: Context,
  address: string,
  after = '',
): Promise<Stream> {
  const visitor = await findVisitor(http);
  const network = networkOf(address);
  const allowed = MAX_STREAMS.perAddress * config().rateLimitFactor;
  if (streams.size >= MAX_STREAMS.inAll || (countByNetwork.get(network) ?? 0) >= allowed)
    throw new Refusal('too_many_streams');

  return eventStream<VisitorEvent>(http, (stream) => {
    streams.add(stream);
    count(network, 1);
    stream.send({ type: 'presence', online: staffOnline.isAnyoneThere });
    const unfollow = visitor && follow(stream, visitor, http.get('Last-Event-ID') || after);
    if (!visitor) stream.send({ type: 'chat', chat: null });

    let heartbeats = 0;
    stream.onHeartbeat = (): void => {
      heartbeats += 1;
      if (heartbeats < LIFE_IN_HEARTBEATS) stream.send({ type: 'ping' });
      else stream.end();
    };
    stream.onEnd = (): void => {
      streams.delete(stream);
      count(network, -1);
      unfollow?.();
    };
  });
}

/** After signals may have been lost. */
export async function catchUpVisitors(): Promise<void> {
  const feeds = [...feedsByChat.values()].flatMap((ofChat) => [...ofChat]);
  if (feeds.length === 0) return;
  const remaining = await remainingSecrets(feeds.map(({ visitor }) => visitor));
  for (const feed of feeds) {
    if (remaining.has(feed.visitor.secretHash)) feed.catchUp();
    else feed.hear({ type: 'left', ...feed.visitor });
  }
}

export function tellVisitors(signal: Signal): void {
  if ('chatId' in signal) {
    for (const feed of feedsByChat.get(signal.chatId) ?? []) feed.hear(signal);
    if (signal.type === 'deleted') visitorsOnline.remove(signal.chatId);
  } else if (signal.type === 'staff-presence' && wasOnline !== staffOnline.isAnyoneThere) {
    wasOnline = !wasOnline;
    for (const stream of streams) stream.send({ type: 'presence', online: wasOnline });
  }
}
