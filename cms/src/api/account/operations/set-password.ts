import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { auth } from '@mihenk/shared/contracts/auth';
import type { profile } from '@mihenk/shared/contracts/profile';
import { Refusal } from '@mihenk/shared/errors';
import { passwordProblem } from '@mihenk/shared/passwords';
import type { Call } from '../../../http/route';
import { setActor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { queueMail } from '../../mail/queue-mail';
import { getAccount } from '../accounts';
import { hashPassword } from '../hashing';
import { securityLetter } from '../letters';
import { findLink, voidLinks, type LinkKind } from '../links';
import { requirePassword } from '../require-password';
import { endSessionsOf, findSession, type Session } from '../sessions';
import { linkUsesFromAddress, trustDevice } from '../throttles';
import { changingAccounts, patchAccount } from '../write-account';

function hashFor({ role }: Account, password: string): Promise<string> {
  const problem = passwordProblem(password, role);
  if (problem) throw Refusal.at('password', problem.code, problem.params);
  return hashPassword(password);
}

/** Ends whatever the old password, or a link to replace it, could still open. */
export async function replacePassword(
  account: Account,
  passwordHash: string,
  keep?: Session,
): Promise<void> {
  await patchAccount(account.id, { passwordHash });
  await endSessionsOf(account.id, keep);
  await voidLinks(account.id);
  await recordAudit(
    account.isInvited ? 'account.invitationAccepted' : 'account.passwordChanged',
    account.id,
  );
  if (!account.isInvited) await queueMail(account, securityLetter('password'));
}

export async function changePassword({
  session,
  user,
  body,
  address,
  http,
}: Call<typeof profile.changePassword, 'account.own'>): Promise<void> {
  await requirePassword(session, 'currentPassword', body.currentPassword, address);
  const passwordHash = await hashFor(user, body.password);
  await changingAccounts(async () => {
    // A reset that came in between has ended this session, and must not be undone by it.
    if (!(await findSession(http))) throw new Refusal('not_signed_in');
    await replacePassword(user, passwordHash, session);
  });
}

export async function inspectLink(
  token: string,
  address: string,
  kinds: LinkKind[] = ['reset', 'invitation'],
): Promise<Account> {
  await linkUsesFromAddress.spend(address);
  return getAccount((await findLink(token, kinds)).account_id);
}

/** Opens no session, so the sign-in that follows still asks for the second factor. */
export async function setPasswordByLink(
  kind: LinkKind,
  { body, address, http }: Call<typeof auth.resetPassword | typeof auth.acceptInvitation, 'public'>,
): Promise<void> {
  const account = await inspectLink(body.token, address, [kind]);
  const passwordHash = await hashFor(account, body.password);
  await changingAccounts(async () => {
    // Found again under the lock, where only one of two parallel uses still finds it.
    const link = await findLink(body.token, [kind]);
    setActor(account);
    if (link.is_mailed) await patchAccount(account.id, { emailConfirmed: true });
    await replacePassword(account, passwordHash);
  });
  // The way back in for an owner on a new browser whom a stranger's guesses keep throttled.
  trustDevice(http, account.email);
}
