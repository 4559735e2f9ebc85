import { setTimeout as sleep } from 'node:timers/promises';
import type { StaffEvent } from '@mihenk/shared/contracts/chats';
import type { Context } from 'koa';
import { MINUTE, SECOND } from '../../../db/time';
import type { Stream } from '../../../http/send-bytes';
import { randomToken } from '../../../runtime/secret';
import { Worker } from '../../../runtime/worker';
import { isTwoFactorCompulsory } from '../../account/authorize';
import type { Session } from '../../account/sessions';
import { isAvailable } from '../availability';
import { staffOnline, type Signal } from '../hub';
import { MAX_STREAMS } from '../limits';
import { countChats } from '../operations/list-chats';
import { eventStream, type EventStream } from './event-stream';
import { liveSessions } from './live-sessions';

interface Listener {
  stream: EventStream<StaffEvent>;
  sessionId: string;
  accountId: string;
  token: string;
  unansweredPings: number;
}

const MAX_UNANSWERED_PINGS = 3;
const COUNTS_PAUSE_MS = 500;

const listeners = new Set<Listener>();
const waiting: StaffEvent[] = [];

function listenersOf(accountId: string): Listener[] {
  return [...listeners].filter((listener) => listener.accountId === accountId);
}

/** Sessions are checked ahead of every delivery, so nothing reaches one that has ended. */
async function deliver(): Promise<void> {
  const due = waiting.length;
  const present = [...listeners];
  const live = present.length > 0 && (await liveSessions(present.map((each) => each.sessionId)));
  const events = waiting.splice(0, due);
  for (const { stream, sessionId } of present) {
    if (live && live.has(sessionId)) for (const event of events) stream.send(event);
    else stream.end();
  }
}

async function endUnenrolled(): Promise<void> {
  for (const { stream, sessionId } of [...listeners]) {
    const account = (await liveSessions([sessionId])).get(sessionId);
    if (account?.twoFactorEnabled === false && (await isTwoFactorCompulsory(account))) stream.end();
  }
}

function enqueue(event: StaffEvent): void {
  waiting.push(event);
  delivery.wake();
}

const delivery = new Worker('chat delivery', SECOND, deliver);

const counting = new Worker('chat counts', MINUTE, async () => {
  if (listeners.size === 0) return;
  enqueue({ type: 'counts', counts: await countChats() });
  await sleep(COUNTS_PAUSE_MS);
});

export const staffWorkers = [
  delivery,
  counting,
  new Worker('chat enrolment check', 15 * SECOND, endUnenrolled),
];

export async function openStaffStream(http: Context, session: Session): Promise<Stream> {
  const accountId = session.account.id;
  const available = await isAvailable(accountId);
  return eventStream<StaffEvent>(http, (stream) => {
    const token = randomToken();
    const listener = { stream, sessionId: session.id, accountId, token, unansweredPings: 0 };
    listeners.add(listener);
    listenersOf(accountId)
      .at(-1 - MAX_STREAMS.perAccount)
      ?.stream.end();
    if (available) staffOnline.enter(accountId, listener);
    stream.send({ type: 'ready' });
    stream.send({ type: 'availability', isAvailable: available });
    counting.wake();

    // A laptop that was shut leaves its connection open, and must not count as someone who is there.
    stream.onHeartbeat = (): void => {
      listener.unansweredPings += 1;
      if (listener.unansweredPings > MAX_UNANSWERED_PINGS) stream.end();
      else stream.send({ type: 'ping', token });
    };
    stream.onEnd = (): void => {
      listeners.delete(listener);
      staffOnline.leave(accountId, listener);
    };
  });
}

/** After signals may have been lost. A screen that is told `ready` reads all that it shows again. */
export async function catchUpStaff(): Promise<void> {
  if (listeners.size === 0) return;
  for (const accountId of new Set([...listeners].map((listener) => listener.accountId)))
    tellStaff({ type: 'availability', accountId, isAvailable: await isAvailable(accountId) });
  enqueue({ type: 'ready' });
  counting.wake();
}

export function tellStaff(signal: Signal): void {
  if (listeners.size === 0 && signal.type !== 'availability') return;
  if (signal.type === 'pulse') {
    for (const listener of listeners)
      if (listener.token === signal.token) listener.unansweredPings = 0;
  } else if (signal.type === 'availability') {
    if (!signal.isAvailable) staffOnline.remove(signal.accountId);
    for (const listener of listenersOf(signal.accountId)) {
      if (signal.isAvailable) staffOnline.enter(signal.accountId, listener);
      listener.stream.send({ type: 'availability', isAvailable: signal.isAvailable });
    }
  } else if (signal.type === 'typing') {
    if (signal.sender === 'user') enqueue({ type: 'typing', chatId: signal.chatId });
  } else if (signal.type !== 'staff-presence') {
    const isNews = signal.type === 'started' || signal.type === 'message';
    enqueue(isNews ? signal : { type: 'changed', chatId: signal.chatId });
    counting.wake();
  }
}
