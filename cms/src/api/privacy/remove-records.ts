import type { Knex } from 'knex';
import { table } from '../../db/database';
import { eraseChats } from '../chat';
import { lockChat } from '../chat/chats';

/** Few enough for one statement, and for a transaction that holds up nobody for long. */
export const BATCH = 200;

export function inBatches(ids: readonly string[]): string[][] {
  return Array.from({ length: Math.ceil(ids.length / BATCH) }, (_, index) =>
    ids.slice(index * BATCH, (index + 1) * BATCH),
  );
}

/** The chats that the query still finds once nobody else is writing to them. */
export async function lockChats(query: Knex.QueryBuilder): Promise<string[]> {
  const ids: string[] = await query.clone().pluck('id');
  for (const id of ids.toSorted()) await lockChat(id);
  const still = new Set<string>(await query.clone().pluck('id'));
  return ids.filter((id) => still.has(id));
}

// The record goes first: that waits for whoever is answering it, whose mail is then found too.

/** With their timelines, and the mail that tells of them. */
export async function removeRequests(ids: readonly string[]): Promise<void> {
  await table('requests').whereIn('id', ids).delete();
  await table('outbox_mails').whereIn('about_id', ids).delete();
}

export async function removeChats(ids: readonly string[]): Promise<void> {
  await eraseChats(ids);
  await table('outbox_mails').whereIn('about_id', ids).delete();
}
