import { statfs } from 'node:fs/promises';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { OutboxRow } from '../api/mail/outbox-row';
import type { SiteBuilds } from '../api/site-build/site-builds';
import { isDatabaseUp, table } from '../db/database';
import { SECOND } from '../db/time';
import { config } from '../runtime/current-config';
import { logError } from '../runtime/log';

export const registry = new Registry();

const registers = [registry];

const databaseUp = new Gauge({
  name: 'mihenk_database_up',
  help: '1 if the database answers, else 0.',
  registers,
});
const outboxMails = new Gauge({
  name: 'mihenk_outbox_mails',
  help: 'Mail that is not sent, by state. The same on every instance.',
  labelNames: ['state'],
  registers,
});
const outboxAge = new Gauge({
  name: 'mihenk_outbox_oldest_age_seconds',
  help: 'How long ago the oldest mail in each state was queued, or 0 if there is none.',
  labelNames: ['state'],
  registers,
});
const freeBytes = new Gauge({
  name: 'mihenk_data_dir_free_bytes',
  help: 'Room left on the disk of DATA_DIR.',
  registers,
});
const builds = new Counter({
  name: 'mihenk_site_builds_total',
  help: 'Builds of the site, by outcome.',
  labelNames: ['outcome'],
  registers,
});
const buildSeconds = new Histogram({
  name: 'mihenk_site_build_duration_seconds',
  help: 'Time that the successful builds took.',
  buckets: [1, 2.5, 5, 10, 30, 60, 180, 600],
  registers,
});
const buildFailing = new Gauge({
  name: 'mihenk_site_build_failing',
  help: '1 if the last build failed, so that visitors get an older release, else 0.',
  registers,
});

const UNSENT = ['waiting', 'sending', 'failed'] as const;

async function measureOutbox(): Promise<void> {
  const rows: { state: OutboxRow['state']; mails: number | string; oldest: string }[] = await table(
    'outbox_mails',
  )
    .whereIn('state', UNSENT)
    .groupBy('state')
    .select('state')
    .count({ mails: '*' })
    .min({ oldest: 'created_at' });
  for (const state of UNSENT) {
    const row = rows.find((each) => each.state === state);
    outboxMails.set({ state }, Number(row?.mails ?? 0));
    outboxAge.set({ state }, row ? (Date.now() - Date.parse(row.oldest)) / SECOND : 0);
  }
}

/** What cannot be read is left out: a stale depth, or a depth of 0, would be false. */
function forgetOutbox(): void {
  outboxMails.reset();
  outboxAge.reset();
}

export async function scrape(): Promise<string> {
  const isUp = await isDatabaseUp();
  databaseUp.set(Number(isUp));
  if (!isUp) forgetOutbox();
  else {
    await measureOutbox().catch((error: unknown) => {
      logError('the outbox was not measured', error);
      forgetOutbox();
    });
  }
  const { bavail, bsize } = await statfs(config().dataDir);
  freeBytes.set(bavail * bsize);
  return registry.metrics();
}

export function startMetrics(site: SiteBuilds): void {
  if (!config().metricsToken) return;
  collectDefaultMetrics({ register: registry });
  // From zero, or `increase()` would miss the first failure.
  for (const outcome of ['succeeded', 'failed']) builds.inc({ outcome }, 0);
  site.onBuilt(({ ok }, ms) => {
    builds.inc({ outcome: ok ? 'succeeded' : 'failed' });
    buildFailing.set(Number(!ok));
    if (ok) buildSeconds.observe(ms / SECOND);
  });
}
