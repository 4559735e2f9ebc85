import { searchWords } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';
import { db, isPostgres, table } from '../../db/database';
import type { Reach } from '../../db/read-aside';
import { contains, hasTrigrams, narrowByTrigrams } from '../../db/trigrams';

async function wordsInCompanyNames(words: string[]): Promise<string[]> {
  const query = table('organizations');
  for (const word of words) query.orWhere(contains('search_text', word));
  const names = await query.pluck('search_text');
  return words.filter((word) => names.some((name) => name.includes(word)));
}

function ofCompanyNamed(word: string): Knex.Raw {
  const ids = table('organizations').select('id').where(contains('search_text', word));
  // PostgreSQL combines two indexes across an `or` for an array, but not for a subquery.
  return db().raw(`documents.organization_id ${isPostgres() ? '= any (array ?)' : 'in ?'}`, [ids]);
}

function narrowByIndex(query: Knex.QueryBuilder, words: string[], companyWords: string[]): void {
  const indexed = words.filter(hasTrigrams);
  const own = indexed.filter((word) => !companyWords.includes(word));
  if (own.length > 0) return narrowByTrigrams(query, own);
  const [longest] = indexed.sort((a, b) => b.length - a.length);
  if (!longest) return;
  query.where((either) => {
    either.where((text) => narrowByTrigrams(text, [longest])).orWhere(ofCompanyNamed(longest));
  });
}

/**
 * Each word must occur in the document's name, number or description, or across companies in
 * its company's name. Within one company its own rows are read: the trigram index holds every
 * company's, so going through it would get slower as the others grow.
 */
export async function applySearch(
  query: Knex.QueryBuilder,

  typed: string | undefined,
  reach: Reach,
): Promise<void> {
  const words = [...new Set(searchWords(typed ?? ''))];
  if (words.length === 0) return;
  const companyWords = reach === 'everyone' ? await wordsInCompanyNames(words) : [];
  if (reach === 'everyone') narrowByIndex(query, words, companyWords);
  for (const word of words) {
    query.where((either) => {
      either.where(contains('documents.search_text', word));
      if (companyWords.includes(word)) either.orWhere(ofCompanyNamed(word));
    });
  }
}
