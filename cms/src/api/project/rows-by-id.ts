import { db } from '../../db/database';

/** The records that a page of rows points at, in one query. */
export async function rowsById<Row>(
  name: string,
  ids: (string | null)[],
  columns: (keyof Row & string)[],
): Promise<Map<string | null, Row>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  if (wanted.length === 0) return new Map();
  const rows: { id: string }[] = await db()(name)
    .whereIn('id', wanted)
    .select(['id', ...columns] as string[]);
  return new Map(rows.map((row) => [row.id, row as Row]));
}
