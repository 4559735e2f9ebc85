import { randomUUID } from 'node:crypto';
import type { savedReplies, SavedReply } from '@mihenk/shared/contracts/chats';
import type { Received } from '@mihenk/shared/contracts/contract';
import { MAX_PAGE_SIZE, type ListQuery, type Page } from '@mihenk/shared/contracts/list';
import { Refusal } from '@mihenk/shared/errors';
import { fold } from '@mihenk/shared/text/fold';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { isUniqueViolation, lock, table, transaction } from '../../db/database';
import { countOf, pageOfRows, searchText, whereSearch } from '../../db/listing';
import { nextUpdatedAt, now } from '../../db/time';
import { recordAudit } from '../audit/record-audit';

interface SavedReplyRow {
  id: string;
  title: string;
  folded_title: string;
  text: string;
  search_text: string;
  sort_key: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    saved_replies: SavedReplyRow;
  }
}

function present({ id, title, text, updated_at: updatedAt }: SavedReplyRow): SavedReply {
  return { id, title, text, updatedAt };
}

function rowOf({ id, title, text, updatedAt }: SavedReply): SavedReplyRow {
  return {
    id,
    title,
    folded_title: fold(title),
    text,
    search_text: searchText(title, text),
    sort_key: sortKey(title),
    updated_at: updatedAt,
  };
}

function refuseTakenTitle(error: unknown): never {
  throw isUniqueViolation(error) ? Refusal.at('title', 'saved_reply_taken') : error;
}

export function listSavedReplies(query: ListQuery): Promise<Page<SavedReply>> {
  const rows = table('saved_replies').orderBy('sort_key').orderBy('id');
  whereSearch(rows, ['search_text'], query.q);
  return pageOfRows(rows, query, present);
}

/** No more than one page holds, so that a screen can search them all as one types. */
export function createSavedReply(
  fields: Received<typeof savedReplies.create, 'body'>,
): Promise<SavedReply> {
  const reply = { ...fields, id: randomUUID(), updatedAt: now() };
  return transaction(async () => {
    await lock('saved replies');
    if ((await countOf(table('saved_replies'))) >= MAX_PAGE_SIZE)
      throw new Refusal('saved_replies_full', { max: MAX_PAGE_SIZE });
    await table('saved_replies').insert(rowOf(reply));
    await recordAudit('chat.savedReplyCreated', reply.id);
    return reply;
  }).catch(refuseTakenTitle);
}

export function updateSavedReply(
  id: string,
  edit: Received<typeof savedReplies.update, 'body'>,
): Promise<SavedReply> {
  return transaction(async () => {
    await lock(`saved reply ${id}`);
    const before = await table('saved_replies').where({ id }).first();
    if (!before) throw new Refusal('not_found');
    const reply = {
      id,
      title: edit.title ?? before.title,
      text: edit.text ?? before.text,
      updatedAt: nextUpdatedAt(before.updated_at, edit.updatedAt),
    };
    await table('saved_replies').where({ id }).update(rowOf(reply));
    await recordAudit('chat.savedReplyUpdated', id);
    return reply;
  }).catch(refuseTakenTitle);
}

export function deleteSavedReply(id: string): Promise<void> {
  return transaction(async () => {
    if ((await table('saved_replies').where({ id }).delete()) === 0) throw new Refusal('not_found');
    await recordAudit('chat.savedReplyDeleted', id);
  });
}
