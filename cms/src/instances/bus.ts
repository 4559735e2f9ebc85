import { EventEmitter } from 'node:events';
import { SECOND } from '../db/time';
import { log, logError, reasonOf } from '../runtime/log';
import { Worker } from '../runtime/worker';
import { Line, type Envelope } from './line';
import { endIfOutdated } from './outdated';

// How the instances on one PostgreSQL database hear of each other. A message may be lost, so it
// only hastens what the database already says, or tells what an instance holds at this moment.

const BEAT_MS = 2 * SECOND;
/** Counted in our own beats and not by the clock, so that a stall here condemns nobody. */
const MAX_SILENT_BEATS = 5;

export const peerEvents = new EventEmitter<{
  /** A peer lacks what this instance holds in memory. */
  asked: [];
  /** What this peer held no longer counts. */
  gone: [peer: string];
  /** Messages may have been lost, and the database must be read instead. */
  missed: [];
}>();

const listeners = new Map<string, (body: never, peer: string) => void>();
const silentBeats = new Map<string, number>();
let line: Line | undefined;
let formerId: string | undefined;

/** Gives the function that sends on this topic. It reaches the other instances alone. */
export function topic<Body = void>(
  name: string,
  listener: (body: Body, peer: string) => void,
): (body: Body) => void {
  listeners.set(name, listener);
  return (body) => line?.send({ topic: name, body });
}

function forget(peer: string): void {
  if (!silentBeats.delete(peer)) return;
  log('info', 'an instance has left', { others: silentBeats.size });
  peerEvents.emit('gone', peer);
  // It may have been killed between a commit and the message about it.
  peerEvents.emit('missed');
}

const beat = topic('beat', () => {});
const sayGoodbye = topic('goodbye', forget);
const ask = topic('ask', () => {
  peerEvents.emit('asked');
  // Only now, so that nobody who is connected here drops out of the others' sight in between.
  if (formerId) sayGoodbye(formerId);
});

function receive({ topic: name, body }: Envelope, peer: string): void {
  const isNew = !silentBeats.has(peer);
  silentBeats.set(peer, 0);
  try {
    if (isNew) {
      log('info', 'an instance has joined', { others: silentBeats.size });
      ask();
      peerEvents.emit('missed');
    }
    listeners.get(name)?.(body as never, peer);
  } catch (error) {
    logError('a message from another instance failed', error);
  }
}

async function connect(): Promise<void> {
  line = await Line.open(receive, (error) => {
    formerId = line?.id;
    line = undefined;
    log('warn', 'lost the connection to the other instances', { reason: reasonOf(error) });
  });
  ask();
  peerEvents.emit('missed');
}

const ageing = new Worker('count of instances', BEAT_MS, async () => {
  for (const [peer, beats] of silentBeats) {
    if (beats < MAX_SILENT_BEATS) silentBeats.set(peer, beats + 1);
    else forget(peer);
  }
});

const heartbeat = new Worker('heartbeat', BEAT_MS, async () => {
  if (line) return beat();
  await connect().then(
    () => {
      log('info', 'connected to the other instances again');
      // It waits for any instance that is starting, and the beats must go on meanwhile.
      void endIfOutdated();
    },
    // The loss has been logged, and the next beat tries again.
    () => {},
  );
});

export async function openBus(): Promise<void> {
  await connect();
  await Promise.all([ageing.start(), heartbeat.start()]);
}

export async function closeBus(): Promise<void> {
  await Promise.all([ageing.stop(), heartbeat.stop()]);
  if (line) sayGoodbye(line.id);
  const closing = line;
  line = undefined;
  await closing?.close();
}
