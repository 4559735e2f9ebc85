import type { Account } from '@mihenk/shared/contracts/account-fields';
import { Refusal } from '@mihenk/shared/errors';
import { visibleTo } from '../../../db/scope';
import { recordAudit } from '../../audit/record-audit';
import { activeStaff, getAccount, type AccountKind } from '../accounts';
import { changingAccounts, eraseAccount } from '../write-account';

/** Asked after the change and within its transaction, which the refusal rolls back. */
export async function requireAnAdminLeft(): Promise<void> {
  if ((await activeStaff(['admin'])).length === 0) throw new Refusal('last_admin');
}

export function removeAccount(id: string, kind: AccountKind): Promise<void> {
  return changingAccounts(async () => {
    const { role } = await getAccount(id, kind);
    await eraseAccount(id);
    if (role === 'admin') await requireAnAdminLeft();
    await recordAudit('account.deleted', id, { role });
  });
}

export function removeColleague(lead: Account, id: string): Promise<void> {
  return changingAccounts(async () => {
    const colleague: { is_lead: boolean | number } | undefined = await visibleTo(lead, 'accounts')
      .where({ id })
      .first();
    if (!colleague) throw new Refusal('not_found');
    if (colleague.is_lead) throw new Refusal('lead_is_kept');
    await removeAccount(id, 'customer');
  });
}
