import type { ChatMessage, ChatState, Sender } from '@mihenk/shared/contracts/chat-fields';
import type { Language } from '@mihenk/shared/language';

export interface ChatRow {
  id: string;
  /** Of the contact step and its idempotency key. */
  start_hash: string | null;
  name: string;
  email: string;
  phone: string | null;
  language: Language;
  privacy_version: string | null;
  state: ChatState;
  last_number: number;
  last_sender: Sender | null;
  last_text: string | null;
  /** Numbers of messages: the last that each side has seen, and the last that was mailed. */
  read_by_visitor: number;
  read_by_staff: number;
  mailed_number: number;
  unread_count: number;
  /** When the unseen replies are due to be mailed to the visitor. */
  reply_mail_at: string | null;
  /** When staff are due to be told that nobody has answered. */
  staff_mail_at: string | null;
  search_text: string;
  created_at: string;
  /** The time of the last message, or else of the start. */
  active_at: string;
}

export interface MessageRow {
  chat_id: string;
  number: number;
  sender: Sender;
  author_id: string | null;
  text: string;
  idempotency_key: string | null;
  created_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    chats: ChatRow;
    chat_messages: MessageRow;
  }
}

export type ReadMarks = Pick<ChatRow, 'read_by_visitor' | 'read_by_staff'>;

export function presentMessage(
  row: MessageRow & { author_name: string | null },
  marks: ReadMarks,
): ChatMessage {
  return {
    id: `${row.chat_id}.${row.number}`,
    number: row.number,
    text: row.text,
    sender: row.sender,
    authorName: row.author_name,
    timestamp: row.created_at,
    isRead: row.number <= (row.sender === 'user' ? marks.read_by_staff : marks.read_by_visitor),
  };
}
