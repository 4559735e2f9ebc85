import { createHash } from 'node:crypto';
import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { englishName } from '@mihenk/shared/content/field';
import { orderKey } from '@mihenk/shared/content/list-order';
import { isEmpty } from '@mihenk/shared/content/translation';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { plainText } from '@mihenk/shared/text/plain-text';
import { table } from '../../../db/database';
import { pageOfRows, searchText, whereSearch } from '../../../db/listing';
import type { RecordKey } from '../../site-build/content-revision';
import { editedRecord, type AnyRecord } from './records';
import type { StoredRecord } from './rows';
import type { Values } from './values';

// A record spans up to four of Strapi's rows, which SQL cannot sort or search as one. So each
// record also has a row here, with what the editor's list needs to find it.

declare module 'knex/types/tables' {
  interface Tables {
    content_listing: RecordKey & { sort_key: string; filters: string; search_text: string };
  }
}

/** A short word for a filter's value, so that one column serves the filters of any list. */
function filterWord(name: string, value: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify([name, value]))
    .digest('hex')
    .slice(0, 16);
}

/** In hexadecimal, which every collation orders alike. PostgreSQL indexes no very long value. */
function sortKeyOf(descriptor: ListDescriptor, record: AnyRecord): string {
  return Buffer.from(orderKey(descriptor, record)).toString('hex', 0, 1000);
}

function searchedTexts({ searchIn, fields }: ListDescriptor, record: AnyRecord): string[] {
  return searchIn.flatMap((name) => {
    const texts = [record[name], record[englishName(name)]]
      .flat()
      .filter((text) => typeof text === 'string');
    return fields[name]?.kind === 'richText' ? texts.map(plainText) : texts;
  });
}

/** Called whenever a record changes, in the same transaction. Without a record, it is gone. */
export async function noteInListing(
  descriptor: ListDescriptor,
  documentId: string,
  stored: StoredRecord | undefined,
): Promise<void> {
  const key = { model: descriptor.model, record_id: documentId };
  await table('content_listing').where(key).delete();
  if (!stored) return;
  const record = editedRecord(descriptor, stored);
  await table('content_listing').insert({
    ...key,
    sort_key: sortKeyOf(descriptor, record),
    filters: [...descriptor.filters, 'untranslated']
      .map((name) => filterWord(name, record[name]))
      .join(' '),
    search_text: searchText(searchedTexts(descriptor, record).join(' ')),
  });
}

/** Filters are named after fields, and one that was not given lets every record pass. */
export function pageOfIds(
  { model }: ListDescriptor,
  { page, pageSize, q, ...filters }: ListQuery & Values,
): Promise<Page<string>> {
  const query = table('content_listing')
    .select('record_id')
    .where({ model })
    .orderBy(['sort_key', 'record_id']);
  for (const [name, value] of Object.entries(filters)) {
    if (!isEmpty(value)) query.where('filters', 'like', `%${filterWord(name, value)}%`);
  }
  whereSearch(query, ['search_text'], q);
  return pageOfRows(query, { page, pageSize }, (row: RecordKey) => row.record_id);
}
