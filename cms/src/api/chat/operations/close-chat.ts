import type { Chat } from '@mihenk/shared/contracts/chats';
import { transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';
import { changeChat, getChatRow, lockChat, presentChat } from '../chats';

/** A closed chat waits for no answer. A reply that the visitor has not seen is still mailed. */
export function closeChat(id: string): Promise<Chat> {
  return transaction(async () => {
    await lockChat(id);
    const chat = await getChatRow(id);
    if (chat.state === 'closed') return presentChat(chat);
    await recordAudit('chat.closed', id);
    return presentChat(
      await changeChat(chat, {
        state: 'closed',
        read_by_staff: chat.last_number,
        unread_count: 0,
        staff_mail_at: null,
      }),
    );
  });
}

export function reopenChat(id: string): Promise<Chat> {
  return transaction(async () => {
    await lockChat(id);
    const chat = await getChatRow(id);
    if (chat.state === 'open') return presentChat(chat);
    await recordAudit('chat.reopened', id);
    return presentChat(await changeChat(chat, { state: 'open' }));
  });
}
