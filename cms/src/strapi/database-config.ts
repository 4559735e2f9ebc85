import type { Database } from 'better-sqlite3';
import type { Client } from 'pg';
import { keepStatements } from '../db/keep-statements';
import { isDatabaseAway } from '../db/outage';
import { createPoolSocket } from '../db/pool-sockets';
import { config, dataPath } from '../runtime/current-config';
import { log } from '../runtime/log';

/**
 * A transaction that reads and then writes fails at once if another process, such as one of our
 * commands, wrote in between. One that takes the write lock first just waits. Knex has no switch.
 */
function beginImmediately(connection: Database): void {
  const prepare = connection.prepare.bind(connection);
  connection.prepare = ((sql: string) =>
    prepare(sql === 'BEGIN;' ? 'BEGIN IMMEDIATE;' : sql)) as Database['prepare'];
}

function prepareSqlite(
  connection: Database,
  done: (error: unknown, connection: Database) => void,
): void {
  try {
    connection.pragma('journal_mode = WAL');
    // What was acknowledged must also survive a power cut.
    connection.pragma('synchronous = FULL');
    beginImmediately(connection);
    keepStatements(connection);
    done(null, connection);
  } catch (error) {
    done(error, connection);
  }
}

/**
 * With the keepalives, the server frees the locks of a machine that has vanished in half a minute
 * and not in two hours. A commit waits for the disk even where the server's default is not to.
 */
const POSTGRES_SETTINGS = `set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5;
  set tcp_keepalives_count = 3; select set_config('synchronous_commit', 'on', false)
  where current_setting('synchronous_commit') = 'off'`;

function preparePostgres(
  connection: Client,
  done: (error: unknown, connection: Client) => void,
): void {
  connection.query(POSTGRES_SETTINGS, (error) => done(error, connection));
}

/** A connection that broke is replaced, and an outage has a line of its own. */
function warn(message: unknown): void {
  const isRoutine =
    isDatabaseAway() || /^(Acquire connection|Connection) error/i.test(String(message));
  log(isRoutine ? 'debug' : 'warn', String(message), { source: 'knex' });
}

export function databaseConfig(sqliteFile = dataPath('database')): object {
  const { databaseUrl } = config();
  const engine = databaseUrl
    ? {
        client: 'postgres',
        connection: {
          connectionString: databaseUrl,
          connectionTimeoutMillis: 10_000,
          stream: createPoolSocket,
        },
        pool: { min: 0, max: 10, afterCreate: preparePostgres },
      }
    : {
        client: 'sqlite',
        connection: { filename: sqliteFile },
        useNullAsDefault: true,
        pool: { afterCreate: prepareSqlite },
      };
  return {
    // Knex would write a failed query's values, password hashes among them, into its error.
    connection: {
      ...engine,
      compileSqlOnError: false,
      log: { warn, error: warn, deprecate: warn },
    },
    // With it on, a column that this release does not know is dropped with its data.
    settings: { forceMigration: false },
  };
}
