import type { ChatInFull } from '@mihenk/shared/contracts/chats';
import { table } from '../../../db/database';
import { isMailConfigured } from '../../mail/deliver-mail';
import type { ChatRow } from '../chat-rows';
import { conversationOf, getChatRow } from '../chats';

async function replyMailOf(chat: ChatRow): Promise<ChatInFull['replyMail']> {
  if (!isMailConfigured()) return 'unconfigured';
  if (chat.reply_mail_at) return 'due';
  const mail = await table('outbox_mails')
    .where({ about_id: chat.id, recipient: chat.email })
    .orderBy('created_at', 'desc')
    .first('state');
  return mail?.state ?? null;
}

/** Only admins see the outbox, so whoever replied learns here whether the reply got anywhere. */
export async function showChat(id: string): Promise<ChatInFull> {
  const chat = await getChatRow(id);
  const conversation = await conversationOf(chat);
  const reply = conversation.messages.findLast(({ sender }) => sender === 'admin');
  return { ...conversation, replyMail: reply?.isRead === false ? await replyMailOf(chat) : null };
}
