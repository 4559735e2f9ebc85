import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../db/time';
import { peerEvents, topic } from '../../instances/bus';

// Each instance builds the site for itself. This is how far each has come, in content revisions.

export interface Progress {
  served: number;
  /** The revision of its latest build, which may be under way. */
  attempted: number;
  /** Why that build failed. */
  reason: string | null;
}

const PATIENCE_MS = 20 * SECOND;

const others = new Map<string, Progress>();
let own: Progress | undefined;

const tell = topic<Progress>('site', (progress, peer) => others.set(peer, progress));
peerEvents.on('asked', () => own && tell(own)).on('gone', (peer) => others.delete(peer));

export function reportProgress(progress: Progress): void {
  own = progress;
  tell(progress);
}

export function instancesBehind(revision: number): Progress[] {
  return [...others.values()].filter(({ served }) => served < revision);
}

export function isAnotherInstanceAhead(): boolean {
  if (!own || own.reason !== null) return false;
  const { served } = own;
  return [...others.values()].some((other) => other.attempted > served);
}

/** A page from an instance that finished first may name a hashed file that is still being built here. */
export async function waitWhileBehind(isThere: () => boolean): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (isAnotherInstanceAhead() && !isThere() && Date.now() < deadline) await sleep(100);
}
