import path from 'node:path';
import knex from 'knex';

/** A connection of the test's own to a product's database, to see what is stored or to age it. */
export async function withDatabase({ databaseUrl, dataDir }, work) {
  const db = knex(
    databaseUrl
      ? { client: 'pg', connection: databaseUrl }
      : {
          client: 'better-sqlite3',
          connection: { filename: path.join(dataDir, 'mihenk.sqlite') },
          useNullAsDefault: true,
        },
  );
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

export function minutesAgo(minutes) {
  return new Date(Date.now() - minutes * 60_000).toISOString();
}
