import type { Account, CurrentUser } from '@mihenk/shared/contracts/account-fields';
import { Refusal } from '@mihenk/shared/errors';
import { can, isStaff, type Permission } from '@mihenk/shared/permissions';
import type { Context } from 'koa';
import { setActor } from '../../runtime/request-context';
import { readFeatures } from '../content';
import { findSession, type Session } from './sessions';

export async function isTwoFactorCompulsory(account: Account): Promise<boolean> {
  return isStaff(account.role) && (await readFeatures()).twoFactorAuth;
}

export async function asCurrentUser(account: Account): Promise<CurrentUser> {
  return { ...account, twoFactorCompulsory: await isTwoFactorCompulsory(account) };
}

/** The one check that every private route and every request to the Strapi panel goes through. */
export async function authorize(http: Context, permission: Permission): Promise<Session> {
  const session = await findSession(http);
  if (!session) throw new Refusal('not_signed_in');
  const { account } = session;
  setActor(account);

  if (!can(account.role, permission)) throw new Refusal('forbidden');
  if (permission === 'colleagues.manage' && !account.isLead) throw new Refusal('forbidden');
  if (
    permission !== 'account.own' &&
    !account.twoFactorEnabled &&
    (await isTwoFactorCompulsory(account))
  ) {
    throw new Refusal('two_factor_enrolment');
  }
  return session;
}
