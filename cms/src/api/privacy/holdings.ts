import type { Erasable } from '@mihenk/shared/contracts/privacy';
import type { Knex } from 'knex';
import { table } from '../../db/database';
import { countOf } from '../../db/listing';
import { findAccountRow, type JoinedAccount } from '../account/accounts';
import type { OutboxRow } from '../mail/outbox-row';
import type { ConversionRow } from '../request/conversion/conversions';
import { copiesOf, markOf } from '../request/conversion/copies';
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
  namesakeIds: string[];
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

/** Organizations that were named after the person for want of a company, and are theirs alone. */
async function namesakesOf(
  account: JoinedAccount | undefined,
  conversions: ConversionRow[],
): Promise<string[]> {
  const candidates: [id: string | null, mark: string | undefined][] = conversions.map((row) => [
    row.organization_id,
    copiesOf(row).organizationName,
  ]);
  if (account) candidates.push([account.organization_id, markOf(account.full_name)]);
  const ids = new Set<string>();
  for (const [id, mark] of candidates) {
    const organization = await table('organizations').where('id', id).first();
    if (!organization || markOf(organization.name) !== mark) continue;
    const others = table('accounts')
      .where('organization_id', id)
      .whereNot('id', account?.id ?? '');
    if (!(await others.first('id'))) ids.add(organization.id);
  }
  return [...ids];
}

export async function findHoldings(email: string): Promise<Holdings> {
  const account = await findAccountRow(email);
  const requests = (): Knex.QueryBuilder => requestsOf({ email, account }).select('id');
  const chats = (): Knex.QueryBuilder => table('chats').where({ email }).select('id');
  const mails = await table('outbox_mails')
    .where({ recipient: email })
    .orWhereIn('about_id', requests())
    .orWhereIn('about_id', chats())
    .orWhere({ about_id: account?.id ?? '' })
    .orderBy('created_at');
  const conversions = await table('conversions')
    .where({ email })
    .orWhereIn('source_id', requests());
  return {
    email,
    account,
    requestIds: await requestsOf({ email, account }).pluck('id'),
    chatIds: await table('chats').where({ email }).pluck('id'),
    mails,
    contactIds: await table('contacts').where({ email }).pluck('id'),
    conversions,
    namesakeIds: await namesakesOf(account, conversions),
  };
}

export async function countHoldings(held: Holdings): Promise<Erasable> {
  const { account, requestIds, chatIds, contactIds, conversions } = held;
  const own = new Set([
    ...requestIds,
    ...chatIds,
    ...contactIds,
    ...held.mails.map(({ id }) => id),
    ...conversions.flatMap((row) => [row.job_id, row.project_id]),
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
    copies: conversions.length,
    organizationNames: held.namesakeIds.length,
    mentions: mentions.filter(({ key }) => !own.has(key.request_id ?? key.chat_id ?? key.id ?? ''))
      .length,
    accounts: account ? 1 : 0,
    sessions: await countOf(table('sessions').where({ account_id: account?.id ?? '' })),
  };
}
