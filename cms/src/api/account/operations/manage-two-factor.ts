import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { AnswerOf } from '@mihenk/shared/contracts/contract';
import type { twoFactor } from '@mihenk/shared/contracts/two-factor';
import { Refusal } from '@mihenk/shared/errors';
import { toDataURL } from 'qrcode';
import { table } from '../../../db/database';
import { now } from '../../../db/time';
import type { Call } from '../../../http/route';
import { encrypt } from '../../../runtime/secret';
import { recordAudit } from '../../audit/record-audit';
import { readSettings } from '../../content';
import { queueMail } from '../../mail/queue-mail';
import { getAccount, getAccountRow, type AccountKind } from '../accounts';
import { isTwoFactorCompulsory } from '../authorize';
import { securityLetter } from '../letters';
import { requireFreshProof } from '../require-password';
import { removeSecondFactor, replaceRecoveryCodes, spendCode } from '../second-factor';
import { endSessionsOf } from '../sessions';
import { proofThrottle } from '../throttles';
import { newTotpSecret, totpUri } from '../totp';
import { changingAccounts } from '../write-account';

type Own<Name extends keyof typeof twoFactor> = Call<(typeof twoFactor)[Name], 'account.own'>;
type RecoveryCodes = AnswerOf<typeof twoFactor.enable>;

export async function setUpTwoFactor({
  session,
  user,
  body,
  address,
}: Own<'setup'>): Promise<AnswerOf<typeof twoFactor.setup>> {
  await requireFreshProof(session, body.password, address);
  const base32 = newTotpSecret();
  await changingAccounts(async () => {
    if ((await getAccount(user.id)).twoFactorEnabled) throw new Refusal('two_factor_on');
    await table('accounts')
      .where({ id: user.id })
      .update({ totp_secret: encrypt('second-factor', base32), totp_last_step: null });
  });
  const { siteName } = await readSettings();
  return { base32, qr: await toDataURL(totpUri(base32, siteName, user.email), { scale: 5 }) };
}

export function enableTwoFactor({
  session,
  user,
  body,
  address,
}: Own<'enable'>): Promise<RecoveryCodes> {
  return changingAccounts(async () => {
    const { totp_secret, totp_enabled_at } = await getAccountRow(user.id);
    if (totp_enabled_at) throw new Refusal('two_factor_on');
    if (!totp_secret) throw new Refusal('two_factor_off');
    const throttle = proofThrottle('code', user.id, address);
    await throttle.check();
    if (!(await spendCode(user.id, body.token))) {
      await throttle.countFailure();
      throw Refusal.at('token', 'code_wrong');
    }

    await table('accounts').where({ id: user.id }).update({ totp_enabled_at: now() });
    // They were opened with the password alone.
    await endSessionsOf(user.id, session);
    await recordAudit('account.twoFactorEnabled', user.id);
    await queueMail(user, securityLetter('twoFactorOn'));
    return { recoveryCodes: await replaceRecoveryCodes(user.id) };
  });
}

export async function disableTwoFactor({
  session,
  user,
  body,
  address,
}: Own<'disable'>): Promise<void> {
  if (!user.twoFactorEnabled) throw new Refusal('two_factor_off');
  if (await isTwoFactorCompulsory(user)) throw new Refusal('two_factor_compulsory');
  await requireFreshProof(session, body.password, address);
  await changingAccounts(async () => {
    await removeSecondFactor(user.id);
    await recordAudit('account.twoFactorDisabled', user.id);
    await queueMail(user, securityLetter('twoFactorOff'));
  });
}

export async function renewRecoveryCodes({
  session,
  user,
  body,
  address,
}: Own<'renewRecoveryCodes'>): Promise<RecoveryCodes> {
  if (!user.twoFactorEnabled) throw new Refusal('two_factor_off');
  await requireFreshProof(session, body.password, address);
  return changingAccounts(async () => {
    await recordAudit('account.recoveryCodesRenewed', user.id);
    await queueMail(user, securityLetter('recoveryCodesRenewed'));
    return { recoveryCodes: await replaceRecoveryCodes(user.id) };
  });
}

/** For someone who lost their phone. One's own goes through the profile, which asks for proof. */
export function resetTwoFactor(admin: Account, id: string, kind: AccountKind): Promise<Account> {
  return changingAccounts(async () => {
    const account = await getAccount(id, kind);
    if (id === admin.id) throw new Refusal('use_your_profile');
    if (!account.twoFactorEnabled) return account;
    await removeSecondFactor(id);
    await endSessionsOf(id);
    await recordAudit('account.twoFactorReset', id);
    await queueMail(account, securityLetter('twoFactorReset'));
    return getAccount(id);
  });
}
