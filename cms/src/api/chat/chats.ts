import type { ChatMessage } from '@mihenk/shared/contracts/chat-fields';
import type { OwnChat, OwnConversation } from '@mihenk/shared/contracts/chat-visitor';
import type { Chat, Conversation } from '@mihenk/shared/contracts/chats';
import { Refusal } from '@mihenk/shared/errors';
import type { Knex } from 'knex';
import { lock, table } from '../../db/database';
import { presentMessage, type ChatRow, type MessageRow } from './chat-rows';
import { publishOnCommit, visitorsOnline } from './hub';

export function presentChat(row: ChatRow): Chat {
  return {
    id: row.id,
    customerName: row.name,
    customerEmail: row.email,
    customerPhone: row.phone,
    language: row.language,
    privacyVersion: row.privacy_version,
    state: row.state,
    isOnline: visitorsOnline.has(row.id),
    unreadCount: row.unread_count,
    lastMessage: row.last_sender && {
      text: row.last_text ?? '',
      sender: row.last_sender,
      timestamp: row.active_at,
    },
    createdAt: row.created_at,
  };
}

export function presentOwnChat(row: ChatRow): OwnChat {
  return {
    id: row.id,
    email: row.email,
    state: row.state,
    readByVisitor: row.read_by_visitor,
    readByStaff: row.read_by_staff,
  };
}

export function findChatRow(id: string): Promise<ChatRow | undefined> {
  return table('chats').where({ id }).first();
}

export async function getChatRow(id: string): Promise<ChatRow> {
  const row = await findChatRow(id);
  if (!row) throw new Refusal('not_found');
  return row;
}

/** Changes to one chat take turns, so its messages commit in the order of their numbers. */
export function lockChat(id: string): Promise<void> {
  return lock(`chat ${id}`);
}

/** For a change that both sides see. The chat must be locked. */
export async function changeChat(row: ChatRow, changes: Partial<ChatRow>): Promise<ChatRow> {
  await table('chats').where({ id: row.id }).update(changes);
  const changed = { ...row, ...changes };
  await publishOnCommit({ type: 'changed', chatId: row.id, chat: presentOwnChat(changed) });
  return changed;
}

/** Oldest first. */
export async function messagesOf(
  chat: ChatRow,
  narrow: (query: Knex.QueryBuilder) => unknown = () => undefined,
): Promise<ChatMessage[]> {
  const query: Knex.QueryBuilder = table('chat_messages')
    .leftJoin('accounts', 'accounts.id', 'chat_messages.author_id')
    .where('chat_id', chat.id)
    .orderBy('number')
    .select('chat_messages.*', { author_name: 'accounts.full_name' });
  narrow(query);
  const rows: (MessageRow & { author_name: string | null })[] = await query;
  return rows.map((row) => presentMessage(row, chat));
}

export async function conversationOf(row: ChatRow): Promise<Conversation> {
  return { ...presentChat(row), messages: await messagesOf(row) };
}

export async function ownConversationOf(row: ChatRow): Promise<OwnConversation> {
  return { ...presentOwnChat(row), messages: await messagesOf(row) };
}

/** The contact and the whole transcript. */
export async function readChat(id: string): Promise<Conversation> {
  return conversationOf(await getChatRow(id));
}
