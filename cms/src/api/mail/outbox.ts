import type { AnswerOf, Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type { outbox, OutboxMail } from '@mihenk/shared/contracts/outbox';
import { Refusal } from '@mihenk/shared/errors';
import type { Language, Text } from '@mihenk/shared/language';
import { afterCommit, table, transaction } from '../../db/database';
import { countOf, pageOfRows, whereGiven, whereSearch } from '../../db/listing';
import { now } from '../../db/time';
import { recordAudit } from '../audit/record-audit';
import { isMailConfigured, mailDelivery } from './deliver-mail';
import { EXPIRED, type OutboxRow } from './outbox-row';
import { queueMail, type Recipient } from './queue-mail';
import type { Letter } from './render-mail';

const LINK_EXPIRED: Text = {
  tr: 'İçindeki bağlantının süresi, gönderilemeden doldu.',
  en: 'Its link ran out before it could be sent.',
};

const TEST_LETTER: Letter = {
  subject: { tr: 'Deneme e-postası', en: 'Test mail' },
  paragraphs: [
    {
      tr: 'Bu iletiyi okuyorsanız {site} e-posta gönderebiliyor.',
      en: 'If you are reading this, {site} can send mail.',
    },
  ],
};

function present(row: OutboxRow, language: Language): OutboxMail {
  return {
    id: row.id,
    recipient: row.recipient,
    subject: row.subject,
    state: row.state,
    attempts: row.attempts,
    reason: row.reason === EXPIRED ? LINK_EXPIRED[language] : row.reason,
    nextAttemptAt: row.state === 'waiting' && isMailConfigured() ? row.next_attempt_at : null,
    sentAt: row.sent_at,
    createdAt: row.created_at,
  };
}

async function getMail(id: string): Promise<OutboxRow> {
  const row = await table('outbox_mails').where({ id }).forUpdate().first();
  if (!row) throw new Refusal('not_found');
  return row;
}

export function listMail(
  filter: Received<typeof outbox.list, 'query'>,
  language: Language,
): Promise<Page<OutboxMail>> {
  const query = table('outbox_mails').orderBy('created_at', 'desc').orderBy('id');
  whereGiven(query, { state: filter.state });
  whereSearch(query, ['search_text'], filter.q);
  return pageOfRows(query, filter, (row: OutboxRow) => present(row, language));
}

export async function outboxStatus(): Promise<AnswerOf<typeof outbox.status>> {
  return {
    mailConfigured: isMailConfigured(),
    waiting: await countOf(table('outbox_mails').whereNotNull('next_attempt_at')),
    failed: await countOf(table('outbox_mails').where({ state: 'failed' })),
  };
}

export function retryMail(id: string, language: Language): Promise<OutboxMail> {
  return transaction(async () => {
    const mail = await getMail(id);
    if (mail.state === 'sending' || mail.encrypted_body === null)
      throw new Refusal('mail_not_retryable');
    const retry = { state: 'waiting', next_attempt_at: now() } as const;
    await table('outbox_mails').where({ id }).update(retry);
    await recordAudit('mail.retried', id);
    await afterCommit(() => mailDelivery.wake());
    return present({ ...mail, ...retry }, language);
  });
}

export function sendTestMail(to: Recipient): Promise<OutboxMail> {
  return transaction(async () => {
    const id = await queueMail(to, TEST_LETTER);
    await recordAudit('mail.tested', id);
    return present(await getMail(id), to.language);
  });
}
