import type { Erasable } from '@mihenk/shared/contracts/privacy';
import type { Knex } from 'knex';
import { table } from '../../db/database';
import { countOf, whereSearch } from '../../db/listing';
import { decrypt } from '../../runtime/secret';
import { findAccountRow, type JoinedAccount } from '../account/accounts';
import type { OutboxRow, StoredBody } from '../mail/outbox-row';
import type { ConversionRow } from '../request/conversion/conversions';
import { namesAddress } from './address-pattern';
import { findMentions } from './mentions';

/** What is held on one address. Look-up, export and erasure all start from this. */
export interface Holdings {
  email: string;
  account: JoinedAccount | undefined;
  requestIds: string[];
  chatIds: string[];
  mails: OutboxRow[];
  contactIds: string[];
  conversions: ConversionRow[];
}

/** With the visit requests that the account sent under an earlier address. */
export function requestsOf({
  email,
  account,
}: Pick<Holdings, 'email' | 'account'>): Knex.QueryBuilder {
  return table('requests').where((any) => {
    any.where({ email });
    if (account) any.orWhere({ account_id: account.id });
  });
}

async function mailsNaming(email: string): Promise<OutboxRow[]> {
  const bySubject = table('outbox_mails');
  whereSearch(bySubject, ['search_text'], email);
  const unsent = await table('outbox_mails').whereNotNull('encrypted_body');
  return [...(await bySubject), ...unsent].filter(({ subject, encrypted_body: body }) => {
    const text = body ? (JSON.parse(decrypt('mail', body)) as StoredBody).text : '';
    return namesAddress(`${subject}\n${text}`, email);
  });
}

export async function findHoldings(email: string): Promise<Holdings> {
  const account = await findAccountRow(email);
  const requests = (): Knex.QueryBuilder => requestsOf({ email, account }).select('id');
  const chats = (): Knex.QueryBuilder => table('chats').where({ email }).select('id');
  const mails = [
    ...(await table('outbox_mails')
      .where({ recipient: email })
      .orWhereIn('about_id', requests())
      .orWhereIn('about_id', chats())
      .orWhere({ about_id: account?.id ?? '' })
      .orderBy('created_at')),
    ...(await mailsNaming(email)),
  ];
  return {
    email,
    account,
    requestIds: await requestsOf({ email, account }).pluck('id'),
    chatIds: await table('chats').where({ email }).pluck('id'),
    mails: [...new Map(mails.map((mail) => [mail.id, mail])).values()],
    contactIds: await table('contacts').where({ email }).pluck('id'),
    conversions: await table('conversions').where({ email }).orWhereIn('source_id', requests()),
  };
}

export async function countHoldings(held: Holdings): Promise<Erasable> {
  const { account, requestIds, chatIds, contactIds, conversions } = held;
  const copies = conversions.filter((row) => row.job_id ?? row.project_id ?? row.organization_id);
  const own = new Set([
    ...requestIds,
    ...chatIds,
    ...contactIds,
    ...copies.flatMap((row) => [row.job_id, row.project_id]),
  ]);
  const mentions = await findMentions(held.email);
  return {
    requests: requestIds.length,
    writings: await countOf(
      table('request_entries')
        .whereIn('request_id', requestsOf(held).select('id'))
        .whereIn('kind', ['note', 'reply']),
    ),
    chats: chatIds.length,
    mails: held.mails.length,
    contacts: contactIds.length,
    copies: copies.length,
    mentions: mentions.filter(({ key }) => !own.has(key.request_id ?? key.chat_id ?? key.id ?? ''))
      .length,
    accounts: account ? 1 : 0,
    sessions: await countOf(table('sessions').where({ account_id: account?.id ?? '' })),
  };
}
