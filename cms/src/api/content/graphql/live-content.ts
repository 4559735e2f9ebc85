import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { LISTS } from '@mihenk/shared/content/lists';
import { readContentRevision } from '../../site-build/content-revision';
import { readSettingsWithMedia } from '../operations/settings';
import { withUniqueFormerSlugs } from '../rules/slugs';
import { inListOrder, publicRecord, type AnyRecord } from '../store/records';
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

export function liveList(descriptor: ListDescriptor): () => Promise<AnyRecord[]> {
  return oncePerRevision(async () => {
    const records = (await findLive(descriptor))
      .map((live) => publicRecord(descriptor, live))
      .filter((record) => isComplete(descriptor, record));
    return inListOrder(
      descriptor,
      descriptor === LISTS.items ? withUniqueFormerSlugs(records) : records,
    );
  });
}

export const liveSettings = oncePerRevision(readSettingsWithMedia);
