import { randomUUID } from 'node:crypto';
import { fromNow, MINUTE, now, SECOND } from '../../db/time';
import type { Config } from '../../runtime/config';
import { config } from '../../runtime/current-config';
import { log } from '../../runtime/log';
import { Worker } from '../../runtime/worker';
import { readContentRevision } from '../site-build/content-revision';
import type { SiteBuilds } from '../site-build/site-builds';
import { changeDelivery, readDelivery, revisionOf, type Delivery } from './delivery';
import { postSigned, TIME_LIMIT_MS } from './post-signed';

const POLL_MS = 2 * SECOND;
const FIRST_PAUSE_MS = 5 * SECOND;
const LONGEST_PAUSE_MS = 15 * MINUTE;
const CLAIM_MS = 2 * TIME_LIMIT_MS;

/** A release takes the place of an older one that still waits. An instance that lags adds nothing. */
async function offer({ source, builtAt }: Pick<Delivery, 'source' | 'builtAt'>): Promise<void> {
  // Such a release is from before a restore, and would outrank those that follow.
  if (revisionOf(source) > (await readContentRevision())) return;
  await changeDelivery((stored) => {
    if (stored && (stored.source === source || revisionOf(stored.source) > revisionOf(source)))
      return undefined;
    const { claimedUntil = null, reason = null } = stored ?? {};
    return { id: randomUUID(), source, builtAt, failures: 0, dueAt: now(), claimedUntil, reason };
  });
}

function isDue(delivery: Delivery | undefined): delivery is Delivery {
  if (!delivery?.dueAt) return false;
  return delivery.dueAt <= now() && (delivery.claimedUntil ?? '') <= now();
}

function afterAttempt(stored: Delivery, sent: Delivery, reason: string | null): Delivery {
  const released = { ...stored, claimedUntil: null, reason };
  if (stored.id !== sent.id) return released;
  if (reason === null) return { ...released, dueAt: null };
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** stored.failures, LONGEST_PAUSE_MS);
  return { ...released, failures: stored.failures + 1, dueAt: fromNow(pause) };
}

async function sendIfDue(
  target: NonNullable<Config['redeploy']>,
  stop: AbortSignal,
): Promise<void> {
  if (!isDue(await readDelivery())) return;
  const sent = await changeDelivery((stored) =>
    isDue(stored) ? { ...stored, claimedUntil: fromNow(CLAIM_MS) } : undefined,
  );
  if (!sent) return;
  const { id, builtAt, source, failures } = sent;
  const revision = revisionOf(source);
  const payload = { event: 'site.released', id, revision, builtAt, site: config().publicUrl };
  const reason = await postSigned(target, payload, stop);
  if (reason === null) log('info', 'redeploy announced', { revision });
  else log('error', 'redeploy failed', { revision, attempt: failures + 1, reason });
  await changeDelivery((stored) => stored && afterAttempt(stored, sent, reason));
}

let running: { worker: Worker; stop: AbortController } | undefined;

/** Tells a static host of each new release, and goes on trying until it has taken the newest. */
export function startRedeploy(builds: SiteBuilds): void {
  const target = config().redeploy;
  if (!target) return;
  const stop = new AbortController();
  let offered: string | undefined;
  // Each run looks at what is live, so a crash right after a build loses nothing.
  const worker = new Worker('redeploy', POLL_MS, async () => {
    const stamp = builds.liveStamp;
    if (stamp && stamp.source !== offered) {
      await offer(stamp);
      offered = stamp.source;
    }
    await sendIfDue(target, stop.signal);
  });
  builds.onBuilt(() => worker.wake());
  running = { worker, stop };
  // A host that is slow to answer must not hold up the start.
  void worker.start();
}

export async function stopRedeploy(): Promise<void> {
  running?.stop.abort();
  await running?.worker.stop();
}
