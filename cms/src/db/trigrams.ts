import type { Knex } from 'knex';
import { log, reasonOf } from '../runtime/log';
import { db, isPostgres } from './database';
import { whereSearch } from './listing';

// The index over `documents.search_text`: FTS5 on SQLite, `pg_trgm` on PostgreSQL. It only ever
// narrows a search that is also checked exactly, so results are the same with either or neither.

/** SQLite's is made by a migration. This one needs an extension that the role may not create. */
export async function provideTrigramIndex(): Promise<void> {
  if (!isPostgres()) return;
  if (await db()('pg_indexes').where({ indexname: 'documents_trigrams' }).first()) return;
  try {
    await db().raw('create extension if not exists pg_trgm');
    await db().raw(
      'create index documents_trigrams on documents using gin (search_text gin_trgm_ops)',
    );
  } catch (error) {
    log('warn', 'searching all documents is slower without the pg_trgm extension', {
      reason: reasonOf(error),
    });
  }
}

function trigramsOf(word: string): string[] {
  const letters = [...word];
  return letters.slice(2).map((_, index) => letters.slice(index, index + 3).join(''));
}

export function hasTrigrams(word: string): boolean {
  return trigramsOf(word).length > 0;
}

/** Keeps at least the documents that hold all these folded words, each of which has trigrams. */
export function narrowByTrigrams(query: Knex.QueryBuilder, words: readonly string[]): void {
  if (isPostgres()) return whereSearch(query, ['documents.search_text'], words.join(' '));
  const quoted = words.flatMap(trigramsOf).map((trigram) => `"${trigram.replaceAll('"', '""')}"`);
  query.whereRaw(
    'documents.search_row in (select rowid from documents_trigrams where documents_trigrams match ?)',
    [[...new Set(quoted)].join(' ')],
  );
}

/** The exact check, in a form for which no planner would turn to the index. */
export function contains(column: string, word: string): Knex.Raw {
  return db().raw(`${isPostgres() ? 'strpos' : 'instr'}(??, ?) > 0`, [column, word]);
}
