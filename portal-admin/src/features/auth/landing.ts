import type { CurrentUser } from '@mihenk/shared/contracts/account-fields';
import { can, type Permission } from '@mihenk/shared/permissions';
import { APP, isUnder, localReturnPath, SERVER } from '@mihenk/shared/urls';
import { homeOf, mustEnrol } from '../../api/session';

const STAFF_AREAS: [prefix: string, permission: Permission][] = [
  [APP.admin, 'admin.enter'],
  [SERVER.cms, 'panel.open'],
  [SERVER.preview, 'admin.enter'],
];

export function pathOf(address: string): string {
  return address.replace(/[?#].*/s, '');
}

export function permissionFor(address: string): Permission | undefined {
  return STAFF_AREAS.find(([prefix]) => isUnder(pathOf(address), prefix))?.[1];
}

/** The page that was asked for, if it is ours and open to this account; else the account's home. */
export function landingOf(user: CurrentUser, next: string | null): string {
  if (mustEnrol(user)) return APP.profile;
  const asked = localReturnPath(next);
  if (!asked) return homeOf(user);
  const needed = permissionFor(asked);
  return needed && !can(user.role, needed) ? homeOf(user) : asked;
}
