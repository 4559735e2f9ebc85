import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { englishName } from '@mihenk/shared/content/field';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { matchesSearch } from '@mihenk/shared/text/fold';
import { plainText } from '@mihenk/shared/text/plain-text';
import {
  editedRecord,
  inListOrder,
  matchesFilters,
  pageOfRecords,
  type AnyRecord,
} from '../store/records';
import { findStored } from '../store/rows';
import type { Values } from '../store/values';

function searchedTexts({ searchIn, fields }: ListDescriptor, record: AnyRecord): string[] {
  return searchIn.flatMap((name) => {
    const texts = [record[name], record[englishName(name)]]
      .flat()
      .filter((text) => typeof text === 'string');
    return fields[name]?.kind === 'richText' ? texts.map(plainText) : texts;
  });
}

/**
 * Filters and sorts in memory. A record spans up to four rows, and a list is no larger than the
 * site that is built from all of it at every change.
 */
export async function listRecords(
  descriptor: ListDescriptor,
  { page, pageSize, q, ...filters }: ListQuery & Values,
): Promise<Page<AnyRecord>> {
  const records = (await findStored(descriptor))
    .map((stored) => editedRecord(descriptor, stored))
    .filter((record) => matchesFilters(record, filters))
    .filter((record) => !q || matchesSearch(q, searchedTexts(descriptor, record)));
  return pageOfRecords(inListOrder(descriptor, records), page, pageSize);
}
