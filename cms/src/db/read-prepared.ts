import type { Knex } from 'knex';
import { db, isPostgres } from './database';

const MAX_STATEMENTS = 100;

const names = new Map<string, string>();

/**
 * For the few reads that nearly every request makes, whose best plan does not depend on their
 * values. PostgreSQL takes longer to plan their joins than to run them, so it is told to keep the
 * plan. It gives plain rows: no `first` or `pluck`.
 */
export async function readPrepared<Row>(query: Knex.QueryBuilder | Knex.Raw): Promise<Row[]> {
  if (!isPostgres()) return query;
  const { sql, bindings } = query.toSQL();
  if (!names.has(sql) && names.size < MAX_STATEMENTS) names.set(sql, `mihenk_${names.size}`);
  const { rows } = await db()
    .raw<{ rows: Row[] }>(sql, bindings)
    .options({ name: names.get(sql) });
  return rows;
}
