import type { CurrentUser } from '@mihenk/shared/contracts/account-fields';
import type { twoFactor } from '@mihenk/shared/contracts/two-factor';
import { Refusal } from '@mihenk/shared/errors';
import type { Call } from '../../../http/route';
import { recordAudit } from '../../audit/record-audit';
import { queueMail } from '../../mail/queue-mail';
import { securityLetter } from '../letters';
import { spendCode, spendRecoveryCode } from '../second-factor';
import { findSession } from '../sessions';
import { proofThrottle } from '../throttles';
import { changingAccounts } from '../write-account';
import { completeSignIn } from './sign-in';

export async function answerChallenge({
  body,
  http,
  address,
}: Call<typeof twoFactor.verify, 'public'>): Promise<{ user: CurrentUser }> {
  // Checked before the lock as well, so that strangers cannot queue up for it.
  if (!(await findSession(http, 'challenge'))) throw new Refusal('challenge_expired');
  const { token, recoveryCode = '' } = body;

  const signedIn = await changingAccounts(async () => {
    const account = (await findSession(http, 'challenge'))?.account;
    if (!account) throw new Refusal('challenge_expired');
    const throttle = proofThrottle('code', account.id, address);
    await throttle.check();

    if (
      !(await (token ? spendCode(account.id, token) : spendRecoveryCode(account.id, recoveryCode)))
    ) {
      await throttle.countFailure();
      await recordAudit('account.signInFailed', account.id, { factor: 'code' });
      return undefined;
    }
    const answer = await completeSignIn(http, account);
    if (!token) {
      await recordAudit('account.recoveryCodeUsed', account.id);
      await queueMail(account, securityLetter('recoveryCodeUsed'));
    }
    return answer;
  });
  // Refused only now, so that the failure's audit event is not rolled back with it.
  if (!signedIn) throw Refusal.at(token ? 'token' : 'recoveryCode', 'code_wrong');
  return signedIn;
}
