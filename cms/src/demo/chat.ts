import { addMessage } from '../api/chat/operations/add-message';
import { createChat } from '../api/chat/operations/create-chat';
import { markReadByStaff, markReadByVisitor } from '../api/chat/operations/mark-read';
import { table } from '../db/database';
import type { People } from './accounts';

export async function addChat({ manager }: People): Promise<void> {
  const id = await createChat(
    {
      name: 'Örnek Ziyaretçi',
      email: 'demo-visitor@example.com',
      initialMessage: 'Merhaba, hafta sonu sahada ultrasonik muayene yapıyor musunuz?',
    },
    'tr',
  );
  await markReadByStaff(id);
  await addMessage(
    id,
    { text: 'Merhaba, önceden planlanırsa yapıyoruz. Saha hangi ilde?' },
    manager,
  );
  await markReadByVisitor(id);
  await addMessage(id, { text: 'Bursa’da. Yaklaşık 40 metre kaynak var.' });
  // Staff would be mailed about the unanswered message later, when mail is no longer held back.
  await table('chats').where({ id }).update({ staff_mail_at: null });
}
