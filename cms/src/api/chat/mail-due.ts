import { table, transaction } from '../../db/database';
import { now, SECOND } from '../../db/time';
import { logError } from '../../runtime/log';
import { Worker } from '../../runtime/worker';
import { readSettings } from '../content';
import { noticeRecipients } from '../mail/notice-recipients';
import { queueMail } from '../mail/queue-mail';
import type { ChatRow } from './chat-rows';
import { findChatRow, lockChat, messagesOf } from './chats';
import { replyLetter, unansweredLetter } from './letters';
import { issueLink } from './secrets';

const BATCH = 100;
const MAX_QUOTED = 10;

/** This is the answer that the widget promised and no notice, so the toggle does not silence it. */
async function mailReplies(chat: ChatRow): Promise<void> {
  const replies = await messagesOf(chat, (query) =>
    query
      .where({ sender: 'admin' })
      .where('number', '>', Math.max(chat.read_by_visitor, chat.mailed_number)),
  );
  await table('chats').where({ id: chat.id }).update({ mailed_number: chat.last_number });
  if (replies.length === 0) return;
  const letter = replyLetter(chat, replies, await issueLink(chat));
  await queueMail(chat, { ...letter, replyTo: (await readSettings()).email ?? undefined });
}

async function mailStaff(chat: ChatRow): Promise<void> {
  const settings = await readSettings();
  if (!settings.features.emailNotifications) return;
  const latest = await messagesOf(chat, (query) =>
    query.where('number', '>', chat.last_number - MAX_QUOTED),
  );
  const waiting = latest.slice(latest.findLastIndex(({ sender }) => sender === 'admin') + 1);
  for (const recipient of await noticeRecipients(settings, 'chat.answer'))
    await queueMail(recipient, unansweredLetter(chat, waiting));
}

/** The due time is cleared in the transaction that queues the mail, so each goes out once. */
async function mailWhereDue(
  column: 'reply_mail_at' | 'staff_mail_at',
  mail: (chat: ChatRow) => Promise<void>,
): Promise<void> {
  const due = table('chats').where(column, '<=', now()).orderBy(column).limit(BATCH);
  for (const id of await due.pluck('id')) {
    if (chatMail.isStopped) return;
    await transaction(async () => {
      await lockChat(id);
      const chat = await findChatRow(id);
      const dueAt = chat?.[column];
      if (!dueAt || dueAt > now()) return;
      await table('chats').where({ id }).update(column, null);
      await mail(chat);
    }).catch((error: unknown) => logError('chat mail failed', error));
  }
}

export const chatMail: Worker = new Worker('chat mail', 2 * SECOND, async () => {
  await mailWhereDue('reply_mail_at', mailReplies);
  await mailWhereDue('staff_mail_at', mailStaff);
});
