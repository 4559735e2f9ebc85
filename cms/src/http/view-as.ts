import type { Contract } from '@mihenk/shared/contracts/contract';
import { Refusal } from '@mihenk/shared/errors';
import { can, type Permission } from '@mihenk/shared/permissions';
import type { Context } from 'koa';
import { authorize } from '../api/account/authorize';
import type { Session } from '../api/account/sessions';
import { table } from '../db/database';
import type { Access } from './route';

/** These are about the person who is signed in, and not about their company. */
const PERSONAL: readonly Access[] = ['account.own', 'colleagues.manage'];

export const VIEW_AS_PARAMETER = {
  name: 'as',
  in: 'query',
  required: false,
  description:
    'For admins and managers: the id of an organization. The answer is the one that its customers get, without documents that are for one person alone.',
  schema: { type: 'string' },
};

export function takesViewAs({ method }: Contract, access: Access): boolean {
  return (
    method === 'GET' && access !== 'public' && !PERSONAL.includes(access) && can('customer', access)
  );
}

/**
 * Authorizes a request. With `?as=`, the handler is given a customer of that company, so every
 * route narrows as it does for one. The id stays the staff member's, and so does the audit trail.
 */
export async function admit(
  http: Context,
  contract: Contract,
  permission: Permission,
): Promise<Session> {
  const { as } = http.query;
  if (!as || !takesViewAs(contract, permission)) return authorize(http, permission);

  const session = await authorize(http, 'customers.manage');
  const isId = typeof as === 'string' && !as.includes('\0');
  const organization = isId && (await table('organizations').where({ id: as }).first('id', 'name'));
  if (!organization) throw new Refusal('not_found');
  const account = {
    ...session.account,
    role: 'customer' as const,
    organizationId: organization.id,
    organizationName: organization.name,
    isViewing: true,
  };
  return { ...session, account };
}
