import type { Knex } from 'knex';
import { db } from '../../db/database';
import { giveWay } from './pace';

const ROWS_PER_READ = 1000;
const ROWS_PER_WRITE = 100;

/** All that a query finds, a page at a time. An index must have its rows in the order of `keys`. */
export async function readAll<Row>(query: Knex.QueryBuilder, keys: string[]): Promise<Row[]> {
  const all: Record<string, string>[] = [];
  const marks = (mark: string): string => keys.map(() => mark).join(', ');
  for (;;) {
    const last = all.at(-1);
    const next = query.clone().orderBy(keys).limit(ROWS_PER_READ);
    if (last) {
      const values = keys.map((key) => last[key.slice(key.indexOf('.') + 1)] ?? '');
      next.whereRaw(`(${marks('??')}) > (${marks('?')})`, [...keys, ...values]);
    }
    const page: Record<string, string>[] = await next;
    all.push(...page);
    if (page.length < ROWS_PER_READ) return all as Row[];
    await giveWay();
  }
}

/** Inserts whole rows, or replaces those with their ids. Knex's own form is slow on SQLite. */
export async function writeAll<Row extends { id: string }>(
  name: Knex.TableNames,
  rows: readonly Row[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Row & string)[];
  const tuple = `(${columns.map(() => '?').join(', ')})`;
  const names = columns.map((column) => `"${column}"`);
  const changes = names
    .filter((each) => each !== '"id"')
    .map((each) => `${each} = excluded.${each}`);
  for (let at = 0; at < rows.length; at += ROWS_PER_WRITE) {
    const batch = rows.slice(at, at + ROWS_PER_WRITE);
    await db().raw(
      `insert into "${name}" (${names.join(', ')}) values ${batch.map(() => tuple).join(', ')}
        on conflict (id) do update set ${changes.join(', ')}`,
      batch.flatMap((row) => columns.map((column) => row[column] as Knex.Value)),
    );
    await giveWay();
  }
}
