import { AsyncLocalStorage } from 'node:async_hooks';
import { isDeepStrictEqual } from 'node:util';
import type { Descriptor } from '@mihenk/shared/content/descriptor';
import type { HistorySource } from '@mihenk/shared/contracts/history';
import { lock, transaction } from '../../../db/database';
import { raiseContentRevision } from '../../site-build/content-revision';
import { findOneStored, type StoredRecord } from '../store/rows';
import { auditChange } from './audit-change';

export interface ContentChange {
  source: HistorySource;
  /** It puts back values from the history. */
  isRestore: boolean;
  /** Names a record that is about to change, or that just came to be, with its state before. */
  touches(descriptor: Descriptor, documentId: string, before: StoredRecord | undefined): void;
}

/** What came of a change for one record. */
export interface Outcome {
  descriptor: Descriptor;
  documentId: string;
  before: StoredRecord | undefined;
  after: StoredRecord | undefined;
}

type Follower = (outcomes: Outcome[], change: ContentChange) => Promise<void>;
type Touched = Map<string, { descriptor: Descriptor; before: StoredRecord | undefined }>;

const open = new AsyncLocalStorage<ContentChange>();

const followers: Follower[] = [];

/** The follower is called at the end of every change, within its transaction. */
export function followContent(follower: Follower): void {
  followers.push(follower);
}

async function conclude(change: ContentChange, touched: Touched): Promise<void> {
  const outcomes: Outcome[] = [];
  for (const [documentId, { descriptor, before }] of touched) {
    const after = await findOneStored(descriptor, documentId);
    await auditChange(descriptor, before, after);
    outcomes.push({ descriptor, documentId, before, after });
  }
  for (const follower of followers) await follower(outcomes, change);
  const visible = outcomes
    .filter(({ before, after }) => !isDeepStrictEqual(before?.live, after?.live))
    .map(({ descriptor, documentId }) => ({ model: descriptor.model, record_id: documentId }));
  if (visible.length > 0) await raiseContentRevision(visible);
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
    source: 'admin',
    isRestore: false,
    touches(descriptor, documentId, before) {
      if (!touched.has(documentId)) touched.set(documentId, { descriptor, before });
    },
  };
  return transaction(async () => {
    await lock('content');
    const result = await open.run(change, () => work(change));
    await conclude(change, touched);
    return result;
  });
}
