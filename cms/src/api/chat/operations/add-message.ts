import type { ChatMessage, NewMessage } from '@mihenk/shared/contracts/chat-fields';
import { Refusal } from '@mihenk/shared/errors';
import { excerpt } from '@mihenk/shared/text/excerpt';
import { table, transaction } from '../../../db/database';
import { fromNow, now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { presentMessage, type ChatRow, type MessageRow } from '../chat-rows';
import { changeChat, getChatRow, lockChat, messagesOf } from '../chats';
import { publishOnCommit } from '../hub';
import { MAIL_DELAY_MS, MAX_MESSAGES } from '../limits';

const PREVIEW_LENGTH = 200;

function afterVisitorWrote(chat: ChatRow): Partial<ChatRow> {
  // Staff are told once, however many messages follow, until one of them has looked.
  const wereTold = chat.last_sender === 'user' && chat.unread_count > 0;
  return {
    unread_count: chat.unread_count + 1,
    staff_mail_at: chat.staff_mail_at ?? (wereTold ? null : fromNow(MAIL_DELAY_MS)),
  };
}

function afterStaffWrote(chat: ChatRow): Partial<ChatRow> {
  return { staff_mail_at: null, reply_mail_at: chat.reply_mail_at ?? fromNow(MAIL_DELAY_MS) };
}

/** By a member of staff, or without one by the visitor. */
export function addMessage(
  chatId: string,
  { text, idempotencyKey = null }: NewMessage,
  author?: { id: string; fullName: string },
): Promise<ChatMessage> {
  const sender = author ? 'admin' : 'user';
  return transaction(async () => {
    await lockChat(chatId);
    const chat = await getChatRow(chatId);
    const [earlier] = idempotencyKey
      ? await messagesOf(chat, (query) => query.where({ sender, idempotency_key: idempotencyKey }))
      : [];
    if (earlier) return earlier;
    if (chat.last_number >= MAX_MESSAGES) throw new Refusal('chat_full', { max: MAX_MESSAGES });

    const row: MessageRow = {
      chat_id: chatId,
      number: chat.last_number + 1,
      sender,
      author_id: author?.id ?? null,
      text,
      idempotency_key: idempotencyKey,
      created_at: now(),
    };
    await table('chat_messages').insert(row);
    await table('chats')
      .where({ id: chatId })
      .update({
        last_number: row.number,
        last_sender: sender,
        last_text: excerpt(text, PREVIEW_LENGTH),
        active_at: row.created_at,
        ...(author ? afterStaffWrote(chat) : afterVisitorWrote(chat)),
      });
    if (chat.state === 'closed') {
      await changeChat(chat, { state: 'open' });
      await recordAudit('chat.reopened', chatId);
    }
    const message = presentMessage({ ...row, author_name: author?.fullName ?? null }, chat);
    await publishOnCommit({ type: 'message', chatId, customerName: chat.name, message });
    return message;
  });
}
