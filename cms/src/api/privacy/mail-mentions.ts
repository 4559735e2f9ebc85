import { setImmediate } from 'node:timers/promises';
import { table } from '../../db/database';
import { searchText, whereSearch } from '../../db/listing';
import { decrypt, encrypt } from '../../runtime/secret';
import type { OutboxRow, StoredBody } from '../mail/outbox-row';
import { escapeHtml } from '../mail/render-mail';
import { namesAddress, withoutAddress } from './address-pattern';
import { BATCH } from './remove-records';

export interface Mention {
  table: string;
  key: Record<string, string | null>;
  /** The columns that name the address, as they read without it. */
  cleaned: Record<string, string | null>;
}

/** One that cannot be decrypted cannot be read by anyone else either. */
function bodyOf({ encrypted_body: stored }: OutboxRow): StoredBody | undefined {
  try {
    return stored ? (JSON.parse(decrypt('mail', stored)) as StoredBody) : undefined;
  } catch {
    return undefined;
  }
}

function mentionIn(mail: OutboxRow, email: string): Mention[] {
  const body = bodyOf(mail);
  if (!namesAddress(`${mail.subject}\n${body?.text ?? ''}`, email)) return [];
  const subject = withoutAddress(mail.subject, email);
  const cleaned: Mention['cleaned'] = { subject, search_text: searchText(mail.recipient, subject) };
  if (body) {
    const text = withoutAddress(body.text, email);
    const html = withoutAddress(body.html, escapeHtml(email));
    cleaned.encrypted_body = encrypt('mail', JSON.stringify({ ...body, text, html }));
  }
  return [{ table: 'outbox_mails', key: { id: mail.id }, cleaned }];
}

/** Mail that names the address. It may be somebody else's, and must then still be delivered. */
export async function mailMentions(email: string): Promise<Mention[]> {
  const mentions: Mention[] = [];
  let after: string | undefined = '';
  while (after !== undefined) {
    const mails: OutboxRow[] = await table('outbox_mails')
      .where('id', '>', after)
      .where((any) =>
        any
          .whereNotNull('encrypted_body')
          .orWhere((sent) => whereSearch(sent, ['search_text'], email)),
      )
      .orderBy('id')
      .limit(BATCH);
    mentions.push(...mails.flatMap((mail) => mentionIn(mail, email)));
    after = mails[BATCH - 1]?.id;
    await setImmediate();
  }
  return mentions;
}
