import { Refusal } from '@mihenk/shared/errors';
import type { Context } from 'koa';
import { table, transaction } from '../../../db/database';
import { clearCookie } from '../../../http/cookies';
import { setActor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import {
  endSessionOfCookie,
  endSessionsOf,
  findSession,
  SESSION_COOKIE,
  type Session,
} from '../sessions';

/** Succeeds with no session too, and also abandons a second-factor challenge. */
export async function signOut(http: Context): Promise<void> {
  const session = await findSession(http);
  await transaction(async () => {
    await endSessionOfCookie(http);
    if (!session) return;
    setActor(session.account);
    await recordAudit('account.signedOut', session.account.id);
  });
  clearCookie(http, SESSION_COOKIE);
}

export function signOutSession({ account }: Session, id: string): Promise<void> {
  return transaction(async () => {
    if ((await table('sessions').where({ id, account_id: account.id }).delete()) === 0)
      throw new Refusal('not_found');
    await recordAudit('account.signedOut', account.id);
  });
}

export function signOutElsewhere(session: Session): Promise<void> {
  return transaction(async () => {
    await endSessionsOf(session.account.id, session);
    await recordAudit('account.signedOut', session.account.id);
  });
}
