import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { customers } from '@mihenk/shared/contracts/customers';
import { Refusal } from '@mihenk/shared/errors';
import { now } from '../../../db/time';
import type { Call } from '../../../http/route';
import { recordAudit } from '../../audit/record-audit';
import { queueMail } from '../../mail/queue-mail';
import { createOrganization } from '../../organization/operations/create-organization';
import { requireOrganization } from '../../organization/organizations';
import { getAccount } from '../accounts';
import { approvalLetter } from '../letters';
import { changingAccounts, eraseAccount, patchAccount } from '../write-account';

async function getPending(id: string): Promise<Account> {
  const customer = await getAccount(id, 'customer');
  if (customer.isApproved) throw new Refusal('already_approved');
  return customer;
}

/** An existing organization is joined only when the approver names its id, never by its name. */
export function approveCustomer({
  user,
  params,
  body,
}: Call<typeof customers.approve, 'customers.manage'>): Promise<Account> {
  return changingAccounts(async () => {
    const { id, companyName, fullName } = await getPending(params.id);
    if (body.organizationId) await requireOrganization(body.organizationId);
    const organizationId =
      body.organizationId ??
      (await createOrganization(body.organizationName ?? companyName ?? fullName)).id;

    const customer = await patchAccount(id, {
      organizationId,
      isLead: body.isLead,
      isActive: true,
      approvedAt: now(),
      approvedBy: user.id,
    });
    await recordAudit('account.approved', id, { organizationId });
    await queueMail(customer, approvalLetter());
    return customer;
  });
}

export function rejectCustomer(id: string): Promise<void> {
  return changingAccounts(async () => {
    await getPending(id);
    await eraseAccount(id);
    await recordAudit('account.rejected', id);
  });
}
