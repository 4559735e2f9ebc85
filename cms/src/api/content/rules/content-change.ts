import { AsyncLocalStorage } from 'node:async_hooks';
import { isDeepStrictEqual } from 'node:util';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import { lock, transaction } from '../../../db/database';
import { raiseContentRevision } from '../../site-build/content-revision';
import { findOneStored, type StoredRecord } from '../store/rows';
import { auditChange } from './audit-change';

export interface ContentChange {
  /** Names a record that is about to change, or that just came to be, with its state before. */
  touches(descriptor: Descriptor, documentId: string, before: StoredRecord | undefined): void;
}

type Touched = Map<string, { descriptor: Descriptor; before: StoredRecord | undefined }>;

const open = new AsyncLocalStorage<ContentChange>();

async function conclude(touched: Touched): Promise<void> {
  let visitorsSeeIt = false;
  for (const [documentId, { descriptor, before }] of touched) {
    const after = await findOneStored(descriptor, documentId);
    await auditChange(descriptor, before, after);
    visitorsSeeIt ||= !isDeepStrictEqual(before?.live, after?.live);
  }
  if (visitorsSeeIt) await raiseContentRevision();
}

/**
 * Runs any number of writes as one change: one transaction, one look at what came of it for the
 * audit log, and one new content revision if the site is affected. Changes take turns, which is
 * what makes the checks for free slugs and for stale edits hold.
 */
export function changeContent<T>(work: (change: ContentChange) => Promise<T>): Promise<T> {
  const joined = open.getStore();
  if (joined && strapi.db.inTransaction()) return work(joined);

  const touched: Touched = new Map();
  const change: ContentChange = {
    touches(descriptor, documentId, before) {
      if (!touched.has(documentId)) touched.set(documentId, { descriptor, before });
    },
  };
  return transaction(async () => {
    await lock('content');
    const result = await open.run(change, () => work(change));
    await conclude(touched);
    return result;
  });
}
