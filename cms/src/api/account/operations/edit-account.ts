import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { customers } from '@mihenk/shared/contracts/customers';
import type { users } from '@mihenk/shared/contracts/users';
import { Refusal } from '@mihenk/shared/errors';
import { recordAudit } from '../../audit/record-audit';
import { queueMail } from '../../mail/queue-mail';
import { requireOrganization } from '../../organization/organizations';
import { getAccount } from '../accounts';
import { hashPassword } from '../hashing';
import { securityLetter } from '../letters';
import { voidLinks } from '../links';
import { endSessionsOf, type Session } from '../sessions';
import { changingAccounts, patchAccount, type AccountFields } from '../write-account';
import { requireAnAdminLeft } from './remove-account';
import { replacePassword } from './set-password';

type Edit = Omit<AccountFields, 'passwordHash'> & { updatedAt?: string };

/** Their new values go into the audit event. Of the personal fields, only the names do. */
const RIGHTS = ['role', 'isActive', 'isLead', 'organizationId'] as const;

async function applyEdit(before: Account, { updatedAt, ...changes }: Edit): Promise<Account> {
  const { id } = before;
  const fields = (Object.keys(changes) as (keyof typeof changes)[]).filter(
    (name) => changes[name] !== undefined && changes[name] !== before[name],
  );
  const isNewAddress = fields.includes('email');
  const after = await patchAccount(
    id,
    { ...changes, ...(isNewAddress && { emailConfirmed: false }) },
    updatedAt,
  );
  if (fields.length === 0) return after;
  if (before.role === 'admin') await requireAnAdminLeft();

  // Ended for good: activating the account again must not bring old sessions and links back.
  if (fields.includes('isActive')) await endSessionsOf(id);
  // A link that went to the old address, or to whoever managed the old role, no longer counts.
  if (isNewAddress || fields.includes('isActive') || fields.includes('role'))
    await voidLinks(id, ['reset', 'invitation', 'confirmation']);
  if (isNewAddress) await queueMail(before, securityLetter('email'));
  if (fields.includes('role')) await queueMail(after, securityLetter('role'));

  const rights = RIGHTS.filter((name) => fields.includes(name)).map((name) => [
    name,
    after[name] ?? '',
  ]);
  await recordAudit('account.updated', id, { fields, ...Object.fromEntries(rights) });
  return after;
}

export function editProfile(id: string, edit: Edit): Promise<Account> {
  return changingAccounts(async () => applyEdit(await getAccount(id), edit));
}

export async function editStaff(
  session: Session,
  id: string,
  { password, ...edit }: Received<typeof users.update, 'body'>,
): Promise<Account> {
  // One's own password is changed in the profile, which asks for the current one.
  if (password && id === session.account.id) throw Refusal.at('password', 'use_your_profile');
  const passwordHash = password && (await hashPassword(password));
  return changingAccounts(async () => {
    const account = await applyEdit(await getAccount(id, 'staff'), edit);
    if (passwordHash) await replacePassword(account, passwordHash);
    return getAccount(id);
  });
}

export function editCustomer(
  id: string,
  edit: Received<typeof customers.update, 'body'>,
): Promise<Account> {
  return changingAccounts(async () => {
    const before = await getAccount(id, 'customer');
    if (!before.isApproved && (edit.isActive || edit.isLead || edit.organizationId))
      throw new Refusal('still_pending');
    if (edit.organizationId) await requireOrganization(edit.organizationId);
    // Leading one company is no reason to lead the next.
    const isMoving =
      edit.organizationId !== undefined && edit.organizationId !== before.organizationId;
    return applyEdit(before, { ...edit, isLead: edit.isLead ?? (isMoving ? false : undefined) });
  });
}
