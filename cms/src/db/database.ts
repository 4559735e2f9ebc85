import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout } from 'node:timers/promises';
import type { Knex } from 'knex';
import { config } from '../runtime/current-config';
import { isDatabaseAway } from './outage';

/** SQLite answers 0 and 1, so a stored flag goes through `Boolean()` on its way out. */
export type StoredFlag = boolean | 0 | 1;

const PROBE_MS = 3000;

const open = new AsyncLocalStorage<Knex.Transaction>();

export function isPostgres(): boolean {
  return config().databaseUrl !== undefined;
}

/**
 * The open transaction, or else the pool. SQLite's pool has one connection, so a query that
 * went around an open transaction would wait for it for ever.
 */
export function db(): Knex {
  if (!strapi.db.inTransaction()) return strapi.db.connection;
  const current = open.getStore();
  if (!current)
    throw new Error('A query within a transaction of Strapi’s must be wrapped in transaction()');
  return current.isCompleted() ? strapi.db.connection : current;
}

export function table<Name extends Knex.TableNames>(
  name: Name,
): Knex.QueryBuilder<Knex.TableType<Name>, Knex.ResolveTableType<Knex.TableType<Name>>[]> {
  // Knex types the result lazily, in a form that it does not export.
  return db()(name) as never;
}

/**
 * Joins the open transaction, or opens one that our queries and Strapi's share. On SQLite it
 * holds up every other query, so hashing, mail, HTTP and file streams stay outside.
 */
export function transaction<T>(work: () => Promise<T>): Promise<T> {
  return strapi.db.transaction(({ trx }) => open.run(trx, work)) as Promise<T>;
}

export async function afterCommit(action: () => void): Promise<void> {
  await strapi.db.transaction(({ onCommit }) => onCommit(action));
}

/** Makes transactions that name the same lock take turns, as all of them do on SQLite. */
export async function lock(name: string): Promise<void> {
  if (!strapi.db.inTransaction()) throw new Error(`The lock "${name}" needs a transaction`);
  if (isPostgres()) await db().raw('select pg_advisory_xact_lock(hashtext(?))', [name]);
}

export async function isDatabaseUp(): Promise<boolean> {
  if (isDatabaseAway()) return false;
  const answered = db()
    .raw('select 1')
    .then(
      () => true,
      () => false,
    );
  return Promise.race([answered, setTimeout(PROBE_MS, false, { ref: false })]);
}

export function isUniqueViolation(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return (
    code === '23505' ||
    code === 'SQLITE_CONSTRAINT_UNIQUE' ||
    code === 'SQLITE_CONSTRAINT_PRIMARYKEY'
  );
}
