import type { AccessLink, Account } from '@mihenk/shared/contracts/account-fields';
import type { colleagues } from '@mihenk/shared/contracts/colleagues';
import type { customers } from '@mihenk/shared/contracts/customers';
import { Refusal } from '@mihenk/shared/errors';
import { now } from '../../../db/time';
import type { Call } from '../../../http/route';
import { recordAudit } from '../../audit/record-audit';
import { isMailConfigured } from '../../mail/deliver-mail';
import { createOrganization } from '../../organization/operations/create-organization';
import { requireOrganization } from '../../organization/organizations';
import { invitationsByLead } from '../throttles';
import { changingAccounts, insertAccount, type AccountFields } from '../write-account';
import { mailAccessLink } from './send-access-link';

type Invitee = AccountFields & Pick<Account, 'email' | 'fullName' | 'language' | 'organizationId'>;

async function invite(
  inviter: Account,
  invitee: Invitee,
): Promise<Account & { invitation: AccessLink }> {
  const customer = await insertAccount({
    ...invitee,
    role: 'customer',
    approvedAt: now(),
    approvedBy: inviter.id,
  });
  await recordAudit('account.invited', customer.id, {
    organizationId: customer.organizationId ?? '',
  });
  return { ...customer, invitation: await mailAccessLink(customer) };
}

export function inviteCustomer({
  user,
  body,
  language,
}: Call<typeof customers.invite, 'customers.manage'>): Promise<
  Account & { invitation: AccessLink }
> {
  return changingAccounts(async () => {
    let { organizationId } = body;
    if (organizationId) await requireOrganization(organizationId);
    else if (body.companyName) organizationId = (await createOrganization(body.companyName)).id;
    else throw Refusal.at('organizationId', 'required');
    return invite(user, { ...body, organizationId, language: body.language ?? language });
  });
}

/** The lead never sees the link: with it they could hold an account under someone else's address. */
export async function inviteColleague({
  user,
  body,
}: Call<typeof colleagues.invite, 'colleagues.manage'>): Promise<
  Account & { mailConfigured: boolean }
> {
  await invitationsByLead.spend(user.id);
  const colleague = await changingAccounts(() =>
    invite(user, {
      ...body,
      organizationId: user.organizationId,
      language: body.language ?? user.language,
    }),
  );
  return { ...colleague, mailConfigured: isMailConfigured() };
}
