import type { Account, CurrentUser } from '@mihenk/shared/contracts/account-fields';
import type { auth } from '@mihenk/shared/contracts/auth';
import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import { Refusal } from '@mihenk/shared/errors';
import type { Context } from 'koa';
import { table } from '../../../db/database';
import { now } from '../../../db/time';
import type { Call } from '../../../http/route';
import { logError } from '../../../runtime/log';
import { setActor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { findAccountRow, presentAccount } from '../accounts';
import { asCurrentUser } from '../authorize';
import { verifyPassword } from '../hashing';
import { startSession } from '../sessions';
import { signInsFromAddress, signInThrottle, trustDevice } from '../throttles';
import { changingAccounts } from '../write-account';

/** The last step of every way in, once all factors are proved. */
export async function completeSignIn(
  http: Context,
  account: Account,
): Promise<{ user: CurrentUser }> {
  const lastLoginAt = now();
  setActor(account);
  await table('accounts').where({ id: account.id }).update({ last_login_at: lastLoginAt });
  await recordAudit('account.signedIn', account.id);
  await startSession(http, account, 'open');
  trustDevice(http, account.email);
  return { user: await asCurrentUser({ ...account, lastLoginAt }) };
}

export async function signIn({
  body,
  http,
  address,
}: Call<typeof auth.login, 'public'>): Promise<AnswerOf<typeof auth.login>> {
  await signInsFromAddress.spend(address);
  const known = await findAccountRow(body.email);
  if (
    !(await verifyPassword(
      known?.password,
      body.password,
      signInThrottle(http, body.email, address),
    ))
  ) {
    // Not waited for: a slower answer would give away that the account exists.
    if (known)
      recordAudit('account.signInFailed', known.id, { factor: 'password' }).catch(
        (error: unknown) => logError('audit failed', error),
      );
    throw new Refusal('wrong_credentials');
  }

  return changingAccounts(async () => {
    // The password may have been changed while it was being checked.
    const row = await findAccountRow(body.email);
    if (!row || row.password !== known?.password) throw new Refusal('wrong_credentials');
    const account = presentAccount(row);
    if (!account.isApproved) throw new Refusal('not_approved');
    if (!account.isActive) throw new Refusal('wrong_credentials');
    if (!account.twoFactorEnabled) return completeSignIn(http, account);
    await startSession(http, account, 'challenge');
    return { twoFactorRequired: true };
  });
}
