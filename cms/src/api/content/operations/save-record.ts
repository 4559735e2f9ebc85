import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { Refusal } from '@mihenk/shared/errors';
import { refuseStale } from '../../../db/time';
import { changeContent } from '../rules/content-change';
import { documents } from '../store/documents';
import { editedRecord, type AnyRecord } from '../store/records';
import { findOneStored, latestUpdate, type StoredRecord } from '../store/rows';
import type { Values } from '../store/values';
import { writeValues } from './write-values';

export async function requireStored(descriptor: ListDescriptor, id: string): Promise<StoredRecord> {
  const stored = await findOneStored(descriptor, id);
  if (!stored) throw new Refusal('not_found');
  return stored;
}

export async function readRecord(descriptor: ListDescriptor, id: string): Promise<AnyRecord> {
  return editedRecord(descriptor, await requireStored(descriptor, id));
}

/** Saving a published item publishes the change. */
async function save(
  descriptor: ListDescriptor,
  stored: StoredRecord | undefined,
  values: Values,
  formerId?: string,
): Promise<AnyRecord> {
  const documentId = await writeValues(descriptor, stored?.edited, values, formerId);
  if (descriptor.drafts) {
    const { field, shown } = descriptor.visibility;
    const wasShown = stored?.live !== undefined;
    const isShown = (values[field] ?? null) === null ? wasShown : values[field] === shown;
    if (isShown) await documents(descriptor).publish({ documentId });
    else if (wasShown) await documents(descriptor).unpublish({ documentId });
  }
  return readRecord(descriptor, documentId);
}

/** A record that is restored gets the id that it had. */
export function createRecord(
  descriptor: ListDescriptor,
  values: Values,
  formerId?: string,
): Promise<AnyRecord> {
  return changeContent(() => save(descriptor, undefined, values, formerId));
}

export function updateRecord(
  descriptor: ListDescriptor,
  id: string,
  values: Values & { updatedAt?: string },
): Promise<AnyRecord> {
  return changeContent(async () => {
    const stored = await requireStored(descriptor, id);
    refuseStale(latestUpdate([stored.edited, stored.live]), values.updatedAt);
    return save(descriptor, stored, values);
  });
}
