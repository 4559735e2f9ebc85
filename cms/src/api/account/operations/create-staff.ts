import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { users } from '@mihenk/shared/contracts/users';
import type { Call } from '../../../http/route';
import { recordAudit } from '../../audit/record-audit';
import { hashPassword } from '../hashing';
import { changingAccounts, insertAccount } from '../write-account';

export async function createStaff({
  body,
  language,
}: Call<typeof users.create, 'users.manage'>): Promise<Account> {
  const { password, ...fields } = body;
  const passwordHash = await hashPassword(password);
  return changingAccounts(async () => {
    const account = await insertAccount({
      ...fields,
      passwordHash,
      language: fields.language ?? language,
    });
    await recordAudit('account.created', account.id, { role: account.role });
    return account;
  });
}
