import type { Account } from '@mihenk/shared/contracts/account-fields';
import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { isStaff, type Role } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { table, type StoredFlag } from '../../db/database';

/**
 * An account is a users-permissions user (address, password, role, blocked, confirmed) and a row
 * of ours, which holds the rest and is what other tables point at.
 */
export interface AccountRow {
  id: string;
  user_id: number;
  panel_user_id: number | null;
  organization_id: string | null;
  full_name: string;
  phone: string | null;
  company_name: string | null;
  language: Language;
  is_lead: StoredFlag;
  approved_by: string | null;
  approved_at: string | null;
  totp_secret: string | null;
  totp_enabled_at: string | null;
  totp_last_step: number | null;
  /** Of the privacy notice that the registration form showed. */
  privacy_version: string | null;
  search_text: string;
  sort_key: string;
  last_login_at: string | null;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    accounts: AccountRow;
  }
}

export interface JoinedAccount extends AccountRow {
  email: string;
  password: string | null;
  confirmed: StoredFlag;
  blocked: StoredFlag;
  role: Role;
  organization_name: string | null;
}

/** Adds to a query on `accounts` everything that `presentAccount` needs. */
export function withUser(query: Knex.QueryBuilder = table('accounts')): Knex.QueryBuilder {
  return query
    .join('up_users as users', 'users.id', 'accounts.user_id')
    .join('up_users_role_lnk as role_links', 'role_links.user_id', 'users.id')
    .join('up_roles as roles', 'roles.id', 'role_links.role_id')
    .leftJoin('organizations', 'organizations.id', 'accounts.organization_id')
    .select('accounts.*', 'users.email', 'users.password', 'users.confirmed', 'users.blocked', {
      role: 'roles.type',
      organization_name: 'organizations.name',
    });
}

export function presentAccount(row: JoinedAccount): Account {
  return {
    id: row.id,
    email: row.email,
    fullName: row.full_name,
    phone: row.phone,
    role: row.role,
    language: row.language,
    organizationId: row.organization_id,
    organizationName: row.organization_name,
    companyName: row.company_name,
    isActive: !row.blocked,
    isApproved: isStaff(row.role) || row.approved_at !== null,
    isLead: Boolean(row.is_lead),
    isInvited: row.password === null,
    emailConfirmed: Boolean(row.confirmed),
    twoFactorEnabled: row.totp_enabled_at !== null,
    approvedBy: row.approved_by,
    approvedAt: row.approved_at,
    lastLoginAt: row.last_login_at,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

/** The two kinds have separate routes and managers, and neither's id works for the other. */
export type AccountKind = 'staff' | 'customer';

export function ofKind(kind: AccountKind): Knex.QueryBuilder {
  return withUser().where('roles.type', kind === 'customer' ? '=' : '<>', 'customer');
}

export async function getAccountRow(id: string, kind?: AccountKind): Promise<JoinedAccount> {
  const row: JoinedAccount | undefined = await (kind ? ofKind(kind) : withUser())
    .where('accounts.id', id)
    .first();
  if (!row) throw new Refusal('not_found');
  return row;
}

export async function getAccount(id: string, kind?: AccountKind): Promise<Account> {
  return presentAccount(await getAccountRow(id, kind));
}

export function findAccountRow(email: string): Promise<JoinedAccount | undefined> {
  return withUser().where('users.email', email).first();
}

async function activeAccounts(query: Knex.QueryBuilder): Promise<Account[]> {
  const rows: JoinedAccount[] = await query
    .where('users.blocked', false)
    .orderBy('accounts.created_at');
  return rows.map(presentAccount);
}

export function activeCustomersOf(organizationId: string): Promise<Account[]> {
  return activeAccounts(withUser().where('accounts.organization_id', organizationId));
}

export function activeStaff(roles: readonly Role[]): Promise<Account[]> {
  return activeAccounts(withUser().whereIn('roles.type', roles));
}
