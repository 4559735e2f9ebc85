import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { withUniqueFormerSlugs } from '@mihenk/shared/content/former-slugs';
import { inListOrder } from '@mihenk/shared/content/list-order';
import { LISTS } from '@mihenk/shared/content/lists';
import type { PublicRecord } from '@mihenk/shared/content/public-content';
import { readContentRevision } from '../../site-build/content-revision';
import { readSettingsWithMedia } from '../operations/settings';
import { publicRecord, type AnyRecord } from '../store/records';
import { findLive } from '../store/rows';

/** Reads once per content revision, which any change that visitors can see raises. */
function oncePerRevision<T>(read: () => Promise<T>): () => Promise<T> {
  let last: { revision: number; answer: Promise<T> } | undefined;
  return async () => {
    // The revision is read first, so what is kept under it is never older than it.
    const revision = await readContentRevision();
    if (last?.revision !== revision) {
      last = { revision, answer: read() };
      last.answer.catch(() => (last = undefined));
    }
    return last.answer;
  };
}

/** A required file can be deleted from the media library, which leaves nothing to show. */
function isComplete({ fields }: ListDescriptor, record: AnyRecord): boolean {
  return Object.entries(fields).every(([name, field]) => !field.required || record[name] !== null);
}

/** In the list's order. An item has all of its former slugs, also those that another has taken. */
export async function liveRecords(descriptor: ListDescriptor, where = {}): Promise<AnyRecord[]> {
  const records = (await findLive(descriptor, where))
    .map((live) => publicRecord(descriptor, live))
    .filter((record) => isComplete(descriptor, record));
  return inListOrder(descriptor, records);
}

export function liveList(descriptor: ListDescriptor, where = {}): () => Promise<AnyRecord[]> {
  return oncePerRevision(async () => {
    const records = await liveRecords(descriptor, where);
    if (descriptor !== LISTS.items) return records;
    return withUniqueFormerSlugs(records as (AnyRecord & PublicRecord<'items'>)[]);
  });
}

export const liveSettings = oncePerRevision(readSettingsWithMedia);
