import { createHash } from 'node:crypto';
import type { Page } from '@mihenk/shared/contracts/list';
import type { RequestEntry, Writing } from '@mihenk/shared/contracts/request-timeline';
import { Refusal } from '@mihenk/shared/errors';
import type { Knex } from 'knex';
import { table } from '../../db/database';
import { pageOfRows } from '../../db/listing';
import { rowNumber } from '../../db/row-number';
import { fromNow, MINUTE, now } from '../../db/time';
import { isMailConfigured } from '../mail/deliver-mail';
import type { OutboxRow } from '../mail/outbox-row';
import { getRequestRow } from './request-rows';

interface EntryRow {
  id: number;
  request_id: string;
  kind: RequestEntry['kind'];
  author_id: string | null;
  text: string | null;
  state: RequestEntry['state'];
  owner_id: string | null;
  mail_id: string | null;
  submission_hash: string | null;
  created_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    request_entries: EntryRow;
  }
}

export interface JoinedEntry extends EntryRow, Pick<OutboxRow, 'reason' | 'sent_at'> {
  author_name: string | null;
  owner_name: string | null;
  mail_state: OutboxRow['state'] | null;
}

export type NewEntry = Pick<EntryRow, 'request_id' | 'kind' | 'author_id'> & Partial<EntryRow>;

export function entries(): Knex.QueryBuilder {
  return table('request_entries')
    .leftJoin('accounts as authors', 'authors.id', 'request_entries.author_id')
    .leftJoin('accounts as owners', 'owners.id', 'request_entries.owner_id')
    .leftJoin('outbox_mails as mails', 'mails.id', 'request_entries.mail_id')
    .select('request_entries.*', 'mails.reason', 'mails.sent_at', {
      author_name: 'authors.full_name',
      owner_name: 'owners.full_name',
      mail_state: 'mails.state',
    });
}

function presentEntry(row: JoinedEntry): RequestEntry {
  const state =
    row.mail_state === 'waiting' && !isMailConfigured() ? 'unconfigured' : row.mail_state;
  return {
    id: String(row.id),
    kind: row.kind,
    authorId: row.author_id,
    authorName: row.author_name,
    text: row.text,
    state: row.state,
    ownerName: row.owner_name,
    delivery: state && { state, reason: row.reason, sentAt: row.sent_at },
    createdAt: row.created_at,
  };
}

export async function getEntryRow(
  requestId: string,
  id: string | number,
  kind: RequestEntry['kind'],
): Promise<JoinedEntry> {
  const row: JoinedEntry | undefined = await entries()
    .where({ 'request_entries.id': rowNumber(id), request_id: requestId, kind })
    .first();
  if (!row) throw new Refusal('not_found');
  return row;
}

export async function getEntry(...key: Parameters<typeof getEntryRow>): Promise<RequestEntry> {
  return presentEntry(await getEntryRow(...key));
}

export async function listEntries(
  requestId: string,
  paging: { page: number; pageSize: number },
): Promise<Page<RequestEntry>> {
  await getRequestRow(requestId);
  const query = entries().where({ request_id: requestId }).orderBy('request_entries.id', 'desc');
  return pageOfRows(query, paging, presentEntry);
}

export async function addEntry(entry: NewEntry): Promise<number> {
  const time = now();
  const [added] = await table('request_entries').insert({ ...entry, created_at: time }, ['id']);
  await table('requests').where({ id: entry.request_id }).update({ last_activity_at: time });
  return Number(added?.id);
}

/**
 * Adds a note or a reply, unless it is one that was just sent coming again. `effect` runs only for
 * a new one. The caller holds the request's lock.
 */
export async function addWritingOnce(
  entry: Pick<EntryRow, 'request_id' | 'kind' | 'author_id'>,
  { text, idempotencyKey }: Writing,
  effect: () => Promise<Partial<EntryRow> | void>,
): Promise<RequestEntry> {
  const hash = idempotencyKey
    ? createHash('sha256')
        .update(JSON.stringify([entry, idempotencyKey, text]))
        .digest('hex')
    : null;
  const same = table('request_entries').where({ ...entry, text });
  const earlier = await (
    hash ? same.where({ submission_hash: hash }) : same.where('created_at', '>', fromNow(-MINUTE))
  ).first('id');
  const id =
    earlier?.id ?? (await addEntry({ ...entry, ...(await effect()), text, submission_hash: hash }));
  return getEntry(entry.request_id, id, entry.kind);
}
