import { setTimeout } from 'node:timers/promises';
import type { AccessLink, Account } from '@mihenk/shared/contracts/account-fields';
import { Refusal } from '@mihenk/shared/errors';
import { recordAudit } from '../../audit/record-audit';
import { isMailConfigured } from '../../mail/deliver-mail';
import { queueMail } from '../../mail/queue-mail';
import { findAccountRow, getAccount, presentAccount, type AccountKind } from '../accounts';
import { invitationLetter, resetLetter } from '../letters';
import { issueLink, voidLinks } from '../links';
import { resetMailsToAccount, resetsFromAddress } from '../throttles';
import { changingAccounts } from '../write-account';

/** An invitation for someone with no password yet, else a reset. The link is given out only where no mail can carry it. */
export async function mailAccessLink(account: Account): Promise<AccessLink> {
  const kind = account.isInvited ? 'invitation' : 'reset';
  const { url, expiresAt } = await issueLink(account.id, kind);
  await queueMail(
    account,
    account.isInvited ? invitationLetter(url, account.organizationName ?? '') : resetLetter(url),
    expiresAt,
  );
  await recordAudit('account.linkIssued', account.id, { kind });
  return { kind, url: isMailConfigured() ? null : url, expiresAt };
}

export function sendAccessLink(staff: Account, id: string, kind: AccountKind): Promise<AccessLink> {
  return changingAccounts(async () => {
    const account = await getAccount(id, kind);
    if (id === staff.id) throw new Refusal('use_your_profile');
    if (!account.isApproved) throw new Refusal('still_pending');
    if (!account.isActive) throw new Refusal('account_inactive');
    await voidLinks(id);
    return mailAccessLink(account);
  });
}

async function mailResetLink(email: string): Promise<void> {
  const row = await findAccountRow(email);
  const account = row && presentAccount(row);
  // Someone who waits for approval may have forgotten their password too.
  if (!account || (account.isApproved && !account.isActive)) return;
  const isAllowed = await resetMailsToAccount.spend(account.id).then(
    () => true,
    () => false,
  );
  if (isAllowed) await mailAccessLink(account);
}

/** Takes this long for every address, so that the time tells no more than the answer does. */
const ANSWER_AFTER_MS = 300;

export async function forgotPassword(
  email: string,
  address: string,
): Promise<{ mailConfigured: boolean }> {
  await resetsFromAddress.spend(address);
  await Promise.all([setTimeout(ANSWER_AFTER_MS), changingAccounts(() => mailResetLink(email))]);
  return { mailConfigured: isMailConfigured() };
}
