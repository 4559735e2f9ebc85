import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Knex } from 'knex';
import { dataPath, productPath } from '../runtime/current-config';
import { isPostgres } from './database';
import type { Statement } from './reader-thread';

const READS_AT_ONCE = 2;

/**
 * Runs a few slow reads at a time, and queues the rest. On SQLite each gets a thread with a
 * read-only connection, since a query on the main one stops the whole process. On PostgreSQL the
 * limit is what keeps them from taking every connection of the pool.
 */
class Lane {
  private running = 0;
  private readonly waiting: (() => void)[] = [];
  private readonly idle: Worker[] = [];

  async read<Row>(query: Knex.QueryBuilder): Promise<Row[]> {
    if (this.running < READS_AT_ONCE) this.running += 1;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return isPostgres() ? await query : await this.inThread(query.toSQL().toNative());
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running -= 1;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((thread) => thread.terminate()));
  }

  private async inThread<Row>(statement: Statement): Promise<Row[]> {
    const thread =
      this.idle.pop() ??
      new Worker(productPath('cms/dist/reader-thread.js'), { workerData: dataPath('database') });
    thread.postMessage(statement);
    const [rows] = (await once(thread, 'message')) as [Row[]];
    thread.unref();
    this.idle.push(thread);
    return rows;
  }
}

/** Apart, so that a customer's search never queues behind one across all companies. */
const LANES = { everyone: new Lane(), company: new Lane() };

export type Reach = keyof typeof LANES;

/** For a `select` that may be slow. It gives plain rows: no `first` or `pluck`. */
export async function readAside<Row>(
  query: Knex.QueryBuilder,
  reach: Reach = 'everyone',
): Promise<Row[]> {
  // Another connection would not see what the open transaction has written.
  return strapi.db.inTransaction() ? query : LANES[reach].read(query);
}

export async function closeReaders(): Promise<void> {
  await Promise.all(Object.values(LANES).map((lane) => lane.close()));
}
