import { setTimeout } from 'node:timers/promises';
import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import type { dashboard, Probe } from '@mihenk/shared/contracts/dashboard';
import { now, SECOND } from '../../db/time';
import { config } from '../../runtime/current-config';
import { reasonOf } from '../../runtime/log';
import type { SiteBuilds } from '../site-build/site-builds';
import {
  probeDatabase,
  probeMail,
  probeRedeploy,
  probeSignIn,
  probeSite,
  probeStorage,
} from './probes';

type Status = AnswerOf<typeof dashboard.status>;

const PATIENCE_SECONDS = 5;

async function giveUp(): Promise<never> {
  await setTimeout(PATIENCE_SECONDS * SECOND, undefined, { ref: false });
  throw new Error(`No answer within ${PATIENCE_SECONDS} seconds`);
}

async function attempt(name: Probe['name'], probe: Promise<Probe['state']>): Promise<Probe> {
  try {
    return { name, state: await Promise.race([probe, giveUp()]), reason: null };
  } catch (error) {
    return { name, state: 'failed', reason: reasonOf(error).slice(0, 500) };
  }
}

async function probeAll(builds: SiteBuilds): Promise<Status> {
  const probes = await Promise.all([
    attempt('database', probeDatabase()),
    attempt('storage', probeStorage()),
    attempt('signIn', probeSignIn()),
    attempt('mail', probeMail()),
    attempt('site', probeSite(builds)),
    ...(config().redeploy ? [attempt('redeploy', probeRedeploy())] : []),
  ]);
  return { checkedAt: now(), probes };
}

let running: Promise<Status> | undefined;

/** Whoever asks during a check shares its answer, so a mail server gets one call at a time. */
export function checkStatus(builds: SiteBuilds): Promise<Status> {
  return (running ??= probeAll(builds).finally(() => (running = undefined)));
}
