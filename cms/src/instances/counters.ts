import { Pool } from 'pg';
import {
  RateLimiterMemory,
  RateLimiterPostgres,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { isPostgres } from '../db/database';
import { SECOND } from '../db/time';
import { config } from '../runtime/current-config';

let pool: Pool | undefined;

/**
 * Apart from Strapi's pool. A count must outlast the rollback of the transaction in which it was
 * made, and must not wait for a connection that such transactions have all taken.
 */
function countersPool(): Pool {
  pool ??= new Pool({
    connectionString: config().databaseUrl,
    max: 3,
    connectionTimeoutMillis: 5 * SECOND,
    query_timeout: 5 * SECOND,
    allowExitOnIdle: true,
    // The pool replaces an idle connection that breaks.
  }).on('error', () => {});
  return pool;
}

/** SQLite serves one instance, whose memory will do. */
export function createCounters(points: number, windowMs: number): RateLimiterAbstract {
  const rule = { points, duration: windowMs / SECOND };
  if (!isPostgres()) return new RateLimiterMemory(rule);
  return new RateLimiterPostgres({
    ...rule,
    storeClient: countersPool(),
    storeType: 'pool',
    tableName: 'rate_limits',
    tableCreated: true,
  });
}

export async function closeCounters(): Promise<void> {
  await pool?.end();
}
