import type { Knex } from 'knex';
import { StartupError } from '../runtime/startup-error';
import { OWN_TABLES } from './postgres-snapshot';
import { connect } from './connect';
import type { Target } from './target';

/** Any program under our role, and under any role an instance, which always holds advisory locks. */
const OTHER_CONNECTIONS = `select pid from pg_stat_activity where datname = current_database()
  and usename = current_user and backend_type = 'client backend' and pid <> pg_backend_pid()
  union select pid from pg_locks where locktype = 'advisory' and pid <> pg_backend_pid()
    and database = (select oid from pg_database where datname = current_database())`;

const DROP_TRIGGER_FUNCTIONS = `select distinct format('drop function %s cascade', tgfoid::regprocedure) as statement
  from pg_trigger join (${OWN_TABLES}) own on own.oid = tgrelid
  where not tgisinternal and not exists (select from pg_depend where objid = tgfoid and deptype = 'e')`;

const FOREIGN_KEYS = `select format('alter table %I drop constraint %I', own.name, conname) as lift,
    format('alter table %I add constraint %I %s', own.name, conname, pg_get_constraintdef(pg_constraint.oid)) as impose
  from pg_constraint join (${OWN_TABLES}) own on own.oid = conrelid where contype = 'f'`;

async function ask<Row>(trx: Knex.Transaction, sql: string): Promise<Row[]> {
  return (await trx.raw<{ rows: Row[] }>(sql)).rows;
}

async function refuseWhileInUse(trx: Knex.Transaction): Promise<void> {
  const [lock] = await ask<{ ours: boolean }>(
    trx,
    "select pg_try_advisory_xact_lock(hashtext('start')) as ours",
  );
  if (lock?.ours && (await ask(trx, OTHER_CONNECTIONS)).length === 0) return;
  throw new StartupError(
    'The database at DATABASE_URL is in use: stop every Mihenk, backup and other program that is connected to it.',
  );
}

async function empty(trx: Knex.Transaction, force: boolean): Promise<void> {
  const tables = (await ask<{ name: string }>(trx, OWN_TABLES)).map(({ name }) => name);
  if (tables.length === 0) return;
  if (!tables.includes('stored_values'))
    throw new StartupError('The database at DATABASE_URL holds tables that are not Mihenk’s.');
  if (!force)
    throw new StartupError('The database at DATABASE_URL holds data. --force replaces it.');
  for (const { statement } of await ask<{ statement: string }>(trx, DROP_TRIGGER_FUNCTIONS))
    await trx.raw(statement);
  for (const name of tables) await trx.raw('drop table ?? cascade', [name]);
}

/** Everything happens in one transaction, and needs no more rights than a start does. */
export async function openPostgresTarget(scratch: string, force: boolean): Promise<Target> {
  const database = connect(scratch);
  const trx = await database.connection.transaction();
  async function close(): Promise<void> {
    if (!trx.isCompleted()) await trx.rollback();
    await database.destroy();
  }
  try {
    await trx.raw('set local idle_in_transaction_session_timeout = 0');
    await refuseWhileInUse(trx);
    await empty(trx, force);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    database,
    trx,
    async withoutForeignKeys(work): Promise<void> {
      const keys = await ask<{ lift: string; impose: string }>(trx, FOREIGN_KEYS);
      for (const { lift } of keys) await trx.raw(lift);
      await work();
      for (const { impose } of keys) await trx.raw(impose);
    },
    async setLastNumber(table, { name, last = 0 }): Promise<void> {
      await trx.raw(
        `select setval(pg_get_serial_sequence(quote_ident(?), ?), greatest(max(??), ?::bigint))
        from ?? having greatest(max(??), ?::bigint) > 0`,
        [table, name, name, last, table, name, last],
      );
    },
    async prepare(): Promise<void> {
      // A server starts at once on these tables, and its first plans should suit their sizes.
      for (const { name } of await ask<{ name: string }>(trx, OWN_TABLES))
        await trx.raw('analyze ??', [name]);
    },
    async commit(): Promise<void> {
      await trx.commit();
      await trx.executionPromise;
    },
    close,
  };
}
