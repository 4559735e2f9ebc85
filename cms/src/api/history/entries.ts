import type { Received } from '@mihenk/shared/contracts/contract';
import {
  SETTINGS_LIST,
  type history,
  type HistoryAction,
  type HistoryEntry,
  type HistorySource,
  type HistoryVersion,
} from '@mihenk/shared/contracts/history';
import type { Page } from '@mihenk/shared/contracts/list';
import { Refusal } from '@mihenk/shared/errors';
import type { Knex } from 'knex';
import { db, table } from '../../db/database';
import { pageOfRows, whereGiven, whereSearch } from '../../db/listing';
import { rowNumber } from '../../db/row-number';
import type { Values } from '../content/store/values';

interface EntryRow {
  id: number;
  list: string;
  record_id: string;
  title: string;
  search_text: string;
  action: HistoryAction;
  source: HistorySource;
  author_id: string | null;
  fields: string;
  record_updated_at: string;
  created_at: string;
  /** The record as the API gives it, which outlives any change in how Strapi stores it. */
  snapshot: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    history_entries: EntryRow;
  }
}

type ListedRow = EntryRow & { author_name: string | null };
type Filter = Received<typeof history.list, 'query'>;

const LISTED = ['id', 'list', 'record_id', 'title', 'action', 'source', 'fields', 'created_at'];

function entries(): Knex.QueryBuilder {
  return db()({ entry: 'history_entries' })
    .leftJoin('accounts', 'accounts.id', 'entry.author_id')
    .select([...LISTED.map((column) => `entry.${column}`), { author_name: 'accounts.full_name' }])
    .orderBy('entry.id', 'desc');
}

function present(row: ListedRow): HistoryEntry {
  return {
    id: String(row.id),
    list: row.list,
    recordId: row.record_id,
    title: row.title,
    action: row.action,
    source: row.source,
    authorName: row.author_name,
    fields: JSON.parse(row.fields) as string[],
    createdAt: row.created_at,
  };
}

function pageOfEntries(query: Knex.QueryBuilder, filter: Filter): Promise<Page<HistoryEntry>> {
  whereGiven(query, { 'entry.list': filter.list, 'entry.record_id': filter.recordId });
  whereSearch(query, ['entry.search_text'], filter.q);
  return pageOfRows(query, filter, present);
}

export function listEntries(filter: Filter): Promise<Page<HistoryEntry>> {
  return pageOfEntries(entries(), filter);
}

export function listDeleted(filter: Filter): Promise<Page<HistoryEntry>> {
  const later = db()({ later: 'history_entries' })
    .select('later.id')
    .whereRaw('later.record_id = entry.record_id and later.id > entry.id');
  return pageOfEntries(entries().where('entry.action', 'deleted').whereNotExists(later), filter);
}

async function newestSnapshot(query: Knex.QueryBuilder): Promise<Values | null> {
  const row: EntryRow | undefined = await query.orderBy('id', 'desc').first('snapshot');
  return row ? (JSON.parse(row.snapshot) as Values) : null;
}

export async function readVersion(id: string): Promise<HistoryVersion> {
  const row: ListedRow | undefined = await entries()
    .where('entry.id', rowNumber(id))
    .first('entry.snapshot');
  if (!row) throw new Refusal('not_found');
  return {
    ...present(row),
    values: JSON.parse(row.snapshot) as Values,
    previousValues: await newestSnapshot(
      table('history_entries').where({ record_id: row.record_id }).where('id', '<', row.id),
    ),
  };
}

/** The settings as someone saw them who was given this `updatedAt`. */
export function settingsAsOf(updatedAt: string): Promise<Values | null> {
  return newestSnapshot(
    table('history_entries')
      .where({ record_id: SETTINGS_LIST })
      .where('record_updated_at', '<=', new Date(updatedAt).toISOString()),
  );
}
