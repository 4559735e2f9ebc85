import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { registration } from '@mihenk/shared/contracts/registration';
import { rolesWith } from '@mihenk/shared/permissions';
import { table } from '../../../db/database';
import type { Call } from '../../../http/route';
import { recordAudit } from '../../audit/record-audit';
import { readSettings } from '../../content';
import { queueMail } from '../../mail/queue-mail';
import { activeStaff } from '../accounts';
import { hashPassword } from '../hashing';
import { registrationLetter, waitingCustomerLetter } from '../letters';
import { findLink, issueLink, voidLinks } from '../links';
import { linkUsesFromAddress, registrationsFromAddress } from '../throttles';
import { changingAccounts, insertAccount, patchAccount } from '../write-account';

export async function register({
  body,
  address,
  language,
}: Call<typeof registration.register, 'public'>): Promise<Account> {
  await registrationsFromAddress.spend(address);
  const { email, fullName, phone, companyName } = body;
  const passwordHash = await hashPassword(body.password);

  return changingAccounts(async () => {
    const customer = await insertAccount({
      email,
      fullName,
      phone,
      companyName,
      passwordHash,
      language: body.language ?? language,
      role: 'customer',
      isActive: false,
    });
    const { features, documents } = await readSettings();
    const { privacyVersion = documents.privacyDeclarationVersion } = body;
    await table('accounts').where({ id: customer.id }).update({ privacy_version: privacyVersion });
    await recordAudit('account.registered', customer.id);
    const { url, expiresAt } = await issueLink(customer.id, 'confirmation');
    await queueMail(customer, registrationLetter(url), expiresAt);
    if (features.emailNotifications) {
      for (const approver of await activeStaff(rolesWith('customers.manage')))
        await queueMail(approver, waitingCustomerLetter(customer));
    }
    return customer;
  });
}

export async function confirmEmail(token: string, address: string): Promise<void> {
  await linkUsesFromAddress.spend(address);
  await changingAccounts(async () => {
    const { account_id: id } = await findLink(token, ['confirmation']);
    await voidLinks(id, ['confirmation']);
    await patchAccount(id, { emailConfirmed: true });
    await recordAudit('account.emailConfirmed', id);
  });
}
