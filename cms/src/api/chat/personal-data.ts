import type { Conversation } from '@mihenk/shared/contracts/chats';
import type { Knex } from 'knex';
import { table, transaction } from '../../db/database';
import { conversationOf, lockChat } from './chats';
import { publishOnCommit } from './hub';

/** Oldest first. The address must be normalised. */
export async function exportChatsOf(email: string): Promise<Conversation[]> {
  const found: Conversation[] = [];
  for (const row of await table('chats').where({ email }).orderBy('created_at').orderBy('id'))
    found.push(await conversationOf(row));
  return found;
}

/** Those, open or closed, whose last message is older than this time. */
export function chatsIdleSince(time: string): Knex.QueryBuilder {
  return table('chats').where('active_at', '<', time);
}

/** With their messages and secrets. Their streams end at the commit. */
export function eraseChats(ids: readonly string[]): Promise<void> {
  return transaction(async () => {
    for (const id of ids.toSorted()) {
      await lockChat(id);
      await table('chats').where({ id }).delete();
      await publishOnCommit({ type: 'deleted', chatId: id });
    }
  });
}
