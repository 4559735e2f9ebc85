import { randomInt } from 'node:crypto';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import { passwordProblem } from '@mihenk/shared/passwords';
import { ROLES, type Role } from '@mihenk/shared/permissions';
import { CODE_ALPHABET } from '@mihenk/shared/verification-code';
import { findAccountRow, presentAccount } from '../api/account/accounts';
import { hashPassword } from '../api/account/hashing';
import { replacePassword } from '../api/account/operations/set-password';
import { removeSecondFactor } from '../api/account/second-factor';
import { changingAccounts, insertAccount, patchAccount } from '../api/account/write-account';
import { recordAudit } from '../api/audit/record-audit';
import { now } from '../db/time';
import type { Company } from './company';

export type People = Record<Role, Account>;

export interface DemoLogin {
  role: Role;
  email: string;
  password: string;
}

const NAMES: Record<Role, string> = {
  admin: 'Aslı Örnek',
  manager: 'Murat Örnek',
  editor: 'Elif Örnek',
  customer: 'Deniz Örnek',
};

const LETTERS = CODE_ALPHABET + CODE_ALPHABET.toLowerCase();
const PASSWORD_LENGTH = 16;

function randomPassword(): string {
  const password = Array.from(
    { length: PASSWORD_LENGTH },
    () => LETTERS[randomInt(LETTERS.length)],
  ).join('');
  return passwordProblem(password, 'admin') ? randomPassword() : password;
}

/** Creates it, or puts it back to where the printed password is all that it takes to sign in. */
async function prepare(
  { role, email }: DemoLogin,
  passwordHash: string,
  company: Company,
): Promise<Account> {
  const membership = role === 'customer' && {
    organizationId: company.organizationId,
    isLead: true,
    approvedAt: now(),
  };
  const known = await findAccountRow(email);
  if (known) {
    await replacePassword(presentAccount(known), passwordHash);
    await removeSecondFactor(known.id);
    return patchAccount(known.id, { role, isActive: true });
  }
  const account = await insertAccount({
    email,
    role,
    passwordHash,
    fullName: NAMES[role],
    language: 'tr',
    emailConfirmed: true,
    ...membership,
  });
  await recordAudit('account.created', account.id, { role });
  return account;
}

/** Only hashes are stored, so a later start cannot print the same passwords and makes new ones. */
export async function prepareAccounts(
  company: Company,
): Promise<{ people: People; logins: DemoLogin[] }> {
  const logins = ROLES.map((role) => ({
    role,
    email: `demo-${role}@example.com`,
    password: randomPassword(),
  }));
  const people = {} as People;
  for (const login of logins) {
    const passwordHash = await hashPassword(login.password);
    people[login.role] = await changingAccounts(() => prepare(login, passwordHash, company));
  }
  return { people, logins };
}
