import { randomUUID } from 'node:crypto';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import { Refusal } from '@mihenk/shared/errors';
import type { Role } from '@mihenk/shared/permissions';
import { dialledAtHome } from '@mihenk/shared/text/phone';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { isUniqueViolation, lock, table, transaction } from '../../db/database';
import { searchText } from '../../db/listing';
import { nextUpdatedAt, now } from '../../db/time';
import { getAccount, getAccountRow, presentAccount, type AccountRow } from './accounts';
import { roleId } from './roles';

// Users are written past the Document Service, which would hash a hash again, on the event loop,
// and would hand the record to webhooks.
const USER = 'plugin::users-permissions.user';

type Stored =
  | 'email'
  | 'fullName'
  | 'phone'
  | 'role'
  | 'language'
  | 'organizationId'
  | 'companyName'
  | 'isActive'
  | 'isLead'
  | 'emailConfirmed'
  | 'approvedBy'
  | 'approvedAt';

export type AccountFields = Partial<Pick<Account, Stored>> & { passwordHash?: string };
type NewAccount = AccountFields & Pick<Account, 'email' | 'fullName' | 'role' | 'language'>;

/**
 * A transaction in which accounts change. They take turns, so that rules which span accounts
 * (one admin must remain) and checks of a password against its reset hold under parallel requests.
 */
export function changingAccounts<T>(work: () => Promise<T>): Promise<T> {
  return transaction(async () => {
    await lock('accounts');
    return work();
  });
}

function given<T extends object>(fields: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<T>;
}

async function userData(fields: AccountFields & { role?: Role }): Promise<object> {
  return given({
    email: fields.email,
    username: fields.email,
    password: fields.passwordHash,
    confirmed: fields.emailConfirmed,
    blocked: fields.isActive === undefined ? undefined : !fields.isActive,
    role: fields.role && (await roleId(fields.role)),
  });
}

function accountColumns(fields: NewAccount): Partial<AccountRow> {
  return given({
    full_name: fields.fullName,
    phone: fields.phone,
    language: fields.language,
    organization_id: fields.organizationId,
    company_name: fields.companyName,
    is_lead: fields.isLead,
    approved_by: fields.approvedBy,
    approved_at: fields.approvedAt,
    search_text: searchText(
      fields.fullName,
      fields.email,
      fields.companyName,
      fields.phone,
      dialledAtHome(fields.phone),
    ),
    sort_key: sortKey(fields.fullName),
  });
}

function refuseTakenEmail(error: unknown): never {
  throw isUniqueViolation(error) ? Refusal.at('email', 'email_taken') : error;
}

export async function insertAccount(account: NewAccount): Promise<Account> {
  const fields = {
    isActive: true,
    isLead: false,
    emailConfirmed: false,
    ...given(account),
  } as NewAccount;
  const user: { id: number } = await strapi.db
    .query(USER)
    .create({ data: { provider: 'local', ...(await userData(fields)) }, select: ['id'] })
    .catch(refuseTakenEmail);
  const id = randomUUID();
  const createdAt = now();
  await table('accounts').insert({
    ...accountColumns(fields),
    id,
    user_id: user.id,
    created_at: createdAt,
    updated_at: createdAt,
  });
  return getAccount(id);
}

export async function patchAccount(
  id: string,
  changes: AccountFields,
  basedOn?: string,
): Promise<Account> {
  const row = await getAccountRow(id);
  const updatedAt = nextUpdatedAt(row.updated_at, basedOn);
  await strapi.db
    .query(USER)
    .update({ where: { id: row.user_id }, data: await userData(changes), select: ['id'] })
    .catch(refuseTakenEmail);
  await table('accounts')
    .where({ id })
    .update({
      ...accountColumns({ ...presentAccount(row), ...given(changes) }),
      updated_at: updatedAt,
    });
  return getAccount(id);
}

/** Sessions, links and recovery codes go with it, by their foreign keys. */
export async function eraseAccount(id: string): Promise<void> {
  const { user_id, panel_user_id } = await getAccountRow(id);
  await strapi.db.query(USER).delete({ where: { id: user_id } });
  if (panel_user_id !== null)
    await strapi.db.query('admin::user').delete({ where: { id: panel_user_id } });
}
