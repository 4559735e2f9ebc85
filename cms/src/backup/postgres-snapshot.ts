import { Client } from 'pg';
import { config } from '../runtime/current-config';
import { holdFilesOnPostgres } from '../storage/file-hold';
import type { Table } from './manifest';
import { kindOf, quoted, type Snapshot } from './snapshot';

const ROWS_AT_ONCE = 200;

/** Those of our schema, but for any that an extension brought. */
export const OWN_TABLES = `select oid, relname as name from pg_class
  where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())
    and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')`;

interface Described {
  table: string;
  name: string;
  type: string;
  sequence: string | null;
}

async function describe(client: Client): Promise<Table[]> {
  const { rows } = await client.query<Described>(
    `select own.name as table, attname as name, format_type(atttypid, null) as type,
      pg_get_serial_sequence(own.oid::regclass::text, attname) as sequence
    from (${OWN_TABLES}) own join pg_attribute on attrelid = own.oid
    where attnum > 0 and not attisdropped and attgenerated = '' order by own.name, attnum`,
  );
  const tables: Table[] = [];
  for (const { table, name, type, sequence } of rows) {
    if (tables.at(-1)?.name !== table) tables.push({ name: table, columns: [] });
    const counter =
      sequence && (await client.query('select pg_sequence_last_value($1)', [sequence]));
    tables
      .at(-1)
      ?.columns.push(
        counter
          ? { name, kind: 'serial', last: Number(counter.rows[0].pg_sequence_last_value) }
          : { name, kind: kindOf(type) },
      );
  }
  return tables;
}

export async function openPostgresSnapshot(holdsFiles: boolean): Promise<Snapshot> {
  const client = new Client({
    connectionString: config().databaseUrl,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  // A connection that breaks between two queries fails the second.
  client.on('error', () => {});
  let cursors = 0;

  async function* select<Row>(sql: string): AsyncGenerator<Row> {
    const cursor = `rows_${++cursors}`;
    await client.query(`declare ${cursor} no scroll cursor for ${sql}`);
    for (;;) {
      const { rows } = await client.query(`fetch ${ROWS_AT_ONCE} from ${cursor}`);
      if (rows.length === 0) break;
      yield* rows as Row[];
    }
    await client.query(`close ${cursor}`);
  }

  try {
    await client.connect();
    if (holdsFiles) await holdFilesOnPostgres(client);
    await client.query(`begin isolation level repeatable read read only;
      set local idle_in_transaction_session_timeout = 0; set local datestyle = iso`);
    return {
      tables: await describe(client),
      select,
      // The driver would parse days and JSON.
      expression: ({ name, kind }) =>
        kind === 'json' || kind === 'text' ? `${quoted(name)}::text` : quoted(name),
      close: () => client.end(),
    };
  } catch (error) {
    await client.end();
    throw error;
  }
}
