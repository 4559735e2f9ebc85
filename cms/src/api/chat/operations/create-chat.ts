import { randomUUID } from 'node:crypto';
import type { visitorChat } from '@mihenk/shared/contracts/chat-visitor';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Language } from '@mihenk/shared/language';
import { dialledAtHome } from '@mihenk/shared/text/phone';
import { lock, table, transaction } from '../../../db/database';
import { searchText } from '../../../db/listing';
import { fromNow, now } from '../../../db/time';
import { hashToken } from '../../../runtime/secret';
import { recordAudit } from '../../audit/record-audit';
import { readSettings } from '../../content';
import { publishOnCommit } from '../hub';
import { MAIL_DELAY_MS } from '../limits';
import { addMessage } from './add-message';

type Contact = Received<typeof visitorChat.start, 'body'>;

/** Answers the chat's id. An e-mail address that has a chat already still gets a new one. */
export function createChat(contact: Contact, fallbackLanguage: Language): Promise<string> {
  const { name, email, phone = null, initialMessage, idempotencyKey } = contact;
  const startHash = idempotencyKey
    ? hashToken(JSON.stringify([idempotencyKey, name, email, phone, initialMessage]))
    : null;

  return transaction(async () => {
    if (startHash) {
      await lock(`chat start ${startHash}`);
      const earlier = await table('chats').where({ start_hash: startHash }).first('id');
      if (earlier) return earlier.id;
    }
    const { documents } = await readSettings();
    const { privacyVersion = documents.privacyDeclarationVersion } = contact;
    const id = randomUUID();
    const time = now();
    await table('chats').insert({
      id,
      start_hash: startHash,
      name,
      email,
      phone,
      language: contact.language ?? fallbackLanguage,
      privacy_version: privacyVersion,
      state: 'open',
      last_number: 0,
      read_by_visitor: 0,
      read_by_staff: 0,
      mailed_number: 0,
      unread_count: 0,
      staff_mail_at: fromNow(MAIL_DELAY_MS),
      search_text: searchText(name, email, phone, dialledAtHome(phone)),
      created_at: time,
      active_at: time,
    });
    await recordAudit('chat.started', id);
    await publishOnCommit({ type: 'started', chatId: id, customerName: name });
    if (initialMessage) await addMessage(id, { text: initialMessage });
    return id;
  });
}
