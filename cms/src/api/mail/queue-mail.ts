import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { Language } from '@mihenk/shared/language';
import { afterCommit, table } from '../../db/database';
import { searchText } from '../../db/listing';
import { now } from '../../db/time';
import { encrypt } from '../../runtime/secret';
import { readSettings } from '../content';
import { mailDelivery } from './deliver-mail';
import type { StoredBody } from './outbox-row';
import { renderMail, type Letter } from './render-mail';

export interface Recipient {
  email: string;
  language: Language;
}

const silenced = new AsyncLocalStorage<true>();

/** For sample records, whose people must not be written to. */
export function withoutMail<T>(work: () => Promise<T>): Promise<T> {
  return silenced.run(true, work);
}

/**
 * Called in the transaction of the change that causes the mail, so that there is never one
 * without the other. `expiresAt` is for a mail whose link will then no longer work.
 */
export async function queueMail(
  to: Recipient,
  letter: Letter,
  expiresAt?: string,
): Promise<string> {
  const id = randomUUID();
  if (silenced.getStore()) return id;
  const { siteName, siteNameEn } = await readSettings();
  const { subject, text, html } = renderMail(
    letter,
    to.language,
    (to.language === 'en' && siteNameEn) || siteName,
  );
  const body: StoredBody = { text, html, replyTo: letter.replyTo, isPersonal: letter.isPersonal };
  await table('outbox_mails').insert({
    id,
    recipient: to.email,
    about_id: letter.aboutId ?? null,
    subject,
    // A waiting mail may hold a link that opens an account.
    encrypted_body: encrypt('mail', JSON.stringify(body)),
    state: 'waiting',
    attempts: 0,
    search_text: searchText(to.email, subject),
    next_attempt_at: now(),
    expires_at: expiresAt ?? null,
    created_at: now(),
  });
  await afterCommit(() => mailDelivery.wake());
  return id;
}
