import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { config } from '../runtime/current-config';
import { log, reasonOf } from '../runtime/log';
import { isDatabaseAway, setDatabaseAway } from './outage';
import { cutPoolSockets } from './pool-sockets';
import { SECOND } from './time';

// Asks PostgreSQL every second, on a connection of its own: a pool that is merely busy is no outage.

const STEP_MS = 100;
const ANSWER_MS = 2 * SECOND;
const CONNECT_MS = 3 * SECOND;
const TOO_MANY_CONNECTIONS = '53300';

class Silence extends Error {}

let probe: Client | undefined;
let timer: NodeJS.Timeout | undefined;
let checking: Promise<void> | undefined;
let awaySince = 0;

/** Gives the failure, if any. Time is counted in steps, so that a stall of ours is not the server's. */
async function failureOf(work: Promise<unknown>, limitMs: number): Promise<unknown> {
  let isOver = false;
  const outcome = work.then(
    () => undefined,
    (error: unknown) => error,
  );
  const silence = async (): Promise<Silence> => {
    for (let waited = 0; waited < limitMs && !isOver; waited += STEP_MS) await sleep(STEP_MS);
    return new Silence(`no answer within ${limitMs / SECOND} seconds`);
  };
  return Promise.race([outcome, silence()]).finally(() => (isOver = true));
}

function drop(client: Client | undefined): void {
  client?.end().catch(() => undefined);
  client?.connection.stream.destroy();
}

function report(failure: unknown): void {
  const code = failure instanceof Error && 'code' in failure ? String(failure.code) : '';
  const isAway = failure !== undefined && code !== TOO_MANY_CONNECTIONS;
  if (isAway === isDatabaseAway()) return;
  if (isAway) {
    awaySince = Date.now();
    log('error', 'the database is away', { reason: reasonOf(failure) || code });
  } else {
    log('info', 'the database is back', { seconds: Math.round((Date.now() - awaySince) / SECOND) });
  }
  setDatabaseAway(isAway);
  if (isAway) cutPoolSockets();
}

/** One broken connection is no outage either: only a new one that fails is. */
async function check(): Promise<void> {
  const old = probe;
  const asked = old?.query('select 1');
  if (asked && !(await failureOf(asked, ANSWER_MS))) return;

  const fresh = new Client({
    connectionString: config().databaseUrl,
    application_name: 'mihenk watch',
  }).on('error', checkNow);
  const failure = await failureOf(fresh.connect(), CONNECT_MS);
  probe = failure ? undefined : fresh;
  report(failure);
  if (failure) drop(fresh);
  // After a failover the old connections lead nowhere, and nothing tells them so.
  else if (asked && (await failureOf(asked, CONNECT_MS)) instanceof Silence) cutPoolSockets();
  drop(old);
}

function checkNow(): void {
  if (timer) checking ??= check().finally(() => (checking = undefined));
}

export async function startWatchingDatabase(): Promise<void> {
  if (!config().databaseUrl) return;
  timer = setInterval(checkNow, SECOND);
  checkNow();
  await checking;
}

export async function stopWatchingDatabase(): Promise<void> {
  clearInterval(timer);
  timer = undefined;
  await checking;
  drop(probe);
}
