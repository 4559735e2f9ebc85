import type { Sender } from '@mihenk/shared/contracts/chat-fields';
import type { Knex } from 'knex';
import { table, transaction } from '../../../db/database';
import { countOf } from '../../../db/listing';
import { changeChat, getChatRow, lockChat } from '../chats';
import { MAIL_DELAY_MS } from '../limits';

function messagesAfter(chatId: string, sender: Sender, number: number): Knex.QueryBuilder {
  return table('chat_messages').where({ chat_id: chatId, sender }).where('number', '>', number);
}

export function markReadByStaff(chatId: string, upTo = Infinity): Promise<void> {
  return transaction(async () => {
    await lockChat(chatId);
    const chat = await getChatRow(chatId);
    const mark = Math.min(upTo, chat.last_number);
    if (mark <= chat.read_by_staff) return;
    const unread = await countOf(messagesAfter(chatId, 'user', mark));
    await changeChat(chat, { read_by_staff: mark, unread_count: unread });
  });
}

export function markReadByVisitor(chatId: string, upTo = Infinity): Promise<void> {
  return transaction(async () => {
    await lockChat(chatId);
    const chat = await getChatRow(chatId);
    const mark = Math.min(upTo, chat.last_number);
    if (mark <= chat.read_by_visitor) return;
    const unseen: { created_at: string } | undefined = await messagesAfter(
      chatId,
      'admin',
      Math.max(mark, chat.mailed_number),
    )
      .orderBy('number')
      .first('created_at');
    const due = unseen && new Date(Date.parse(unseen.created_at) + MAIL_DELAY_MS);
    await changeChat(chat, { read_by_visitor: mark, reply_mail_at: due?.toISOString() ?? null });
  });
}
