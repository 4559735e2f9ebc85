import { searchWords } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { whereSearch } from '../../db/listing';

/**
 * Each word must occur in the row's own text, or in that of a record it points at, given as
 * `{column: table}`. Those are searched once each, where a join would search them once per row.
 */
export function whereSearchThrough(
  query: Knex.QueryBuilder,
  typed: string | undefined,
  pointedAt: Record<string, string>,
): void {
  for (const word of new Set(searchWords(typed ?? ''))) {
    query.where((any) => {
      whereSearch(any, ['search_text'], word);
      for (const [column, name] of Object.entries(pointedAt)) {
        const found = db()(name).select('id');
        whereSearch(found, [`${name}.search_text`], word);
        any.orWhereIn(column, found);
      }
    });
  }
}
