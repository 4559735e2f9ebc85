import { Refusal } from '@mihenk/shared/errors';
import { APP } from '@mihenk/shared/urls';
import { table, type StoredFlag } from '../../db/database';
import { DAY, fromNow, HOUR, now } from '../../db/time';
import { publicLink } from '../../runtime/current-config';
import { hashToken, randomToken } from '../../runtime/secret';
import { isMailConfigured } from '../mail/deliver-mail';

const KINDS = {
  reset: { path: APP.resetPassword, life: HOUR },
  invitation: { path: APP.invite, life: 7 * DAY },
  confirmation: { path: APP.confirmEmail, life: 7 * DAY },
};
export type LinkKind = keyof typeof KINDS;

export interface LinkRow {
  token_hash: string;
  account_id: string;
  kind: LinkKind;
  /** It went by mail alone, so using it also proves the address. */
  is_mailed: StoredFlag;
  expires_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    account_links: LinkRow;
  }
}

/** Earlier links stay good until one is used: a stranger's request must not spoil the owner's. */
export async function issueLink(
  accountId: string,
  kind: LinkKind,
  isMailed = isMailConfigured(),
): Promise<{ url: string; expiresAt: string }> {
  const token = randomToken();
  const { path, life } = KINDS[kind];
  const expiresAt = fromNow(life);
  await table('account_links').insert({
    token_hash: hashToken(token),
    account_id: accountId,
    kind,
    is_mailed: isMailed,
    expires_at: expiresAt,
  });
  return { url: publicLink(`${path}?token=${token}`), expiresAt };
}

export async function findLink(token: string, kinds: readonly LinkKind[]): Promise<LinkRow> {
  const link = await table('account_links')
    .where({ token_hash: hashToken(token) })
    .whereIn('kind', kinds)
    .where('expires_at', '>', now())
    .first();
  if (!link) throw new Refusal('link_invalid');
  return link;
}

export async function voidLinks(
  accountId: string,
  kinds: readonly LinkKind[] = ['reset', 'invitation'],
): Promise<void> {
  await table('account_links').where({ account_id: accountId }).whereIn('kind', kinds).delete();
}
