import path from 'node:path';
import Database from 'better-sqlite3';
import pg from 'pg';
import { StartupError } from '../../../cms/src/runtime/startup-error';
import { startPostgres } from '../../harness/postgres';
import type { ProductFacts } from '../../harness/product';
import type { Bench } from '../benchmark';

const ENGINES = { sqlite: 'SQLite', postgres: 'PostgreSQL' };

export interface Engine {
  /** The address of a new, empty database. SQLite needs none. */
  createDatabase(): Promise<string | undefined>;
}

export interface Sql {
  isPostgres: boolean;
  run(statement: string): Promise<Record<string, string>[]>;
}

export interface Place {
  databaseUrl?: string;
  sqliteFile: string;
}

export function placeOf({ databaseUrl, dataDir }: ProductFacts): Place {
  return { databaseUrl, sqliteFile: path.join(dataDir, 'mihenk.sqlite') };
}

async function withPostgres(url: string, work: (sql: Sql) => Promise<unknown>): Promise<void> {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  const run: Sql['run'] = async (statement) => (await client.query(statement)).rows;
  await work({ isPostgres: true, run }).finally(() => client.end());
}

export async function withSql(place: Place, work: (sql: Sql) => Promise<unknown>): Promise<void> {
  if (place.databaseUrl) return withPostgres(place.databaseUrl, work);
  const connection = new Database(place.sqliteFile);
  const run: Sql['run'] = async (text) => {
    const statement = connection.prepare<[], Record<string, string>>(text);
    if (statement.reader) return statement.all();
    statement.run();
    return [];
  };
  await work({ isPostgres: false, run }).finally(() => connection.close());
}

/** What `BENCH_DATABASE` names, or both. All that is kept for one is stopped before the next. */
export async function onEachDatabase(
  bench: Bench,
  measure: (bench: Bench, engine: Engine) => Promise<void>,
): Promise<void> {
  const wanted = process.env.BENCH_DATABASE;
  if (wanted && !Object.hasOwn(ENGINES, wanted))
    throw new StartupError(`BENCH_DATABASE must be sqlite or postgres, not "${wanted}".`);

  for (const [key, name] of Object.entries(ENGINES)) {
    if (wanted && wanted !== key) continue;
    const stops: (() => Promise<unknown>)[] = [];
    const own: Bench = {
      report: (figure) => bench.report({ ...figure, label: `${name}: ${figure.label}` }),
      keep(starting): typeof starting {
        let stopping: Promise<unknown> | undefined;
        const stop = (): Promise<unknown> =>
          (stopping ??= starting.then(
            (thing) => thing.stop(),
            () => undefined,
          ));
        stops.unshift(stop);
        void bench.keep(Promise.resolve({ stop }));
        return starting;
      },
    };
    const server = key === 'postgres' ? await own.keep(startPostgres()) : undefined;
    let databases = 0;
    await measure(own, {
      async createDatabase(): Promise<string | undefined> {
        if (!server) return undefined;
        const database = `bench_${(databases += 1)}`;
        await withPostgres(server.url, (sql) => sql.run(`create database ${database}`));
        return new URL(database, server.url).href;
      },
    });
    for (const stop of stops) await stop();
  }
}
