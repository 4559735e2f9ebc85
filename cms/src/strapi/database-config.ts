import type { Database } from 'better-sqlite3';
import { keepStatements } from '../db/keep-statements';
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

export function databaseConfig(sqliteFile = dataPath('database')): object {
  const { databaseUrl } = config();
  const engine = databaseUrl
    ? {
        client: 'postgres',
        connection: { connectionString: databaseUrl, connectionTimeoutMillis: 10_000 },
        pool: { min: 0, max: 10 },
      }
    : {
        client: 'sqlite',
        connection: { filename: sqliteFile },
        useNullAsDefault: true,
        pool: { afterCreate: prepareSqlite },
      };
  const warn = (message: unknown): void => log('warn', String(message), { source: 'knex' });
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
