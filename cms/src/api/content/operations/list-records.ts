import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { inListOrder } from '@mihenk/shared/content/list-order';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { pageOfIds } from '../store/listing';
import { editedRecord, type AnyRecord } from '../store/records';
import { findStored } from '../store/rows';
import type { Values } from '../store/values';

export async function listRecords(
  descriptor: ListDescriptor,
  query: ListQuery & Values,
): Promise<Page<AnyRecord>> {
  const ids = await pageOfIds(descriptor, query);
  const stored = await findStored(descriptor, { documentId: ids.items });
  const records = stored.map((each) => editedRecord(descriptor, each));
  return { ...ids, items: inListOrder(descriptor, records) };
}
