import { z } from 'zod';
import { LISTS } from '../content/lists';
import { contract } from './contract';
import { basedOn, id, timestamp } from './fields';
import { listQuery, pageOf } from './list';

/** Stands for the settings where a content list's name would, and is their id too. */
export const SETTINGS_LIST = 'settings';

const list = z.enum([SETTINGS_LIST, ...Object.values(LISTS).map(({ name }): string => name)]);

const HISTORY_ACTIONS = [
  'created',
  'updated',
  'published',
  'unpublished',
  'deleted',
  'restored',
] as const;
export type HistoryAction = (typeof HISTORY_ACTIONS)[number];

/** `system` is the first start, or a record found as it was before it had a history. */
const HISTORY_SOURCES = ['admin', 'panel', 'schedule', 'system'] as const;
export type HistorySource = (typeof HISTORY_SOURCES)[number];

const entry = z.object({
  id,
  list: z.string(),
  recordId: id,
  title: z.string(),
  action: z.enum(HISTORY_ACTIONS),
  source: z.enum(HISTORY_SOURCES),
  /** None for the system, and for an account that was deleted since. */
  authorName: z.string().nullable(),
  /** What this save changed, as the record names it: `titleEn`, `seo.metaTitle`. */
  fields: z.array(z.string()),
  createdAt: timestamp,
});
export type HistoryEntry = z.output<typeof entry>;

const values = z.record(z.string(), z.unknown());

const version = entry.extend({
  /** The record's fields after this save, or as they were when it was deleted. */
  values,
  /** Its fields before this save. */
  previousValues: values.nullable(),
});
export type HistoryVersion = z.output<typeof version>;

const restored = z.object({
  list: z.string(),
  recordId: id,
  /** What could not be put back as it was, each in a sentence for the user. */
  notes: z.array(z.string()),
});
export type Restored = z.output<typeof restored>;

export const history = {
  list: contract({
    method: 'GET',
    path: '/history',
    summary: 'One entry for each save, newest first: of one record, of a list, or of all content',
    query: listQuery.extend({ list: list.optional(), recordId: id.optional() }),
    response: pageOf(entry),
  }),
  deleted: contract({
    method: 'GET',
    path: '/deleted-content',
    summary: 'The last entry of each record that is deleted now, newest first',
    query: listQuery.extend({ list: list.optional() }),
    response: pageOf(entry),
  }),
  get: contract({
    method: 'GET',
    path: '/history/:id',
    summary: 'One entry, with the record as it was before and after',
    response: version,
  }),
  restore: contract({
    method: 'POST',
    path: '/history/:id/restore',
    summary:
      'Save an entry’s values again. A record stays shown or hidden as it is now; a deleted one comes back under its id, in the state that it had',
    body: z.object({
      /** Only these top-level fields, each in both languages: `logo`, `socialMedia`. */
      fields: z.array(z.string().max(100)).min(1).max(100).optional(),
      updatedAt: basedOn,
    }),
    response: restored,
  }),
};
