import type { Account } from '@mihenk/shared/contracts/account-fields';
import { can } from '@mihenk/shared/permissions';
import { now } from '../../../db/time';
import { presentAccount, withUser, type JoinedAccount } from '../../account/accounts';

/**
 * The accounts of those sessions that may still answer chats, by session. Unlike a request, this
 * does not extend a session, so an open stream keeps none alive.
 */
export async function liveSessions(ids: string[]): Promise<Map<string, Account>> {
  const rows: (JoinedAccount & { session_id: string })[] = await withUser()
    .join('sessions', 'sessions.account_id', 'accounts.id')
    .whereIn('sessions.id', ids)
    .where('sessions.expires_at', '>', now())
    .select({ session_id: 'sessions.id' });
  return new Map(
    rows
      .map((row) => [row.session_id, presentAccount(row)] as const)
      .filter(([, { isActive, role }]) => isActive && can(role, 'chat.answer')),
  );
}
