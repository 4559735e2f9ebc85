import type { Database } from 'better-sqlite3';

const MAX_STATEMENTS = 200;

/** Knex compiles each statement anew, which costs a small read more than running it does. */
export function keepStatements(connection: Database): void {
  const prepare = connection.prepare.bind(connection);
  const kept = new Map<string, ReturnType<typeof prepare>>();
  connection.prepare = ((sql: string) => {
    if (!sql.startsWith('select')) return prepare(sql);
    if (kept.size === MAX_STATEMENTS) kept.clear();
    if (!kept.has(sql)) kept.set(sql, prepare(sql));
    return kept.get(sql);
  }) as Database['prepare'];
}
