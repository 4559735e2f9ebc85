import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { Page } from '@mihenk/shared/contracts/list';
import { Refusal } from '@mihenk/shared/errors';
import { rolesWith } from '@mihenk/shared/permissions';
import { activeStaff } from '../account/accounts';

export async function listOwners(): Promise<Page<Account>> {
  const items = await activeStaff(rolesWith('requests.manage'));
  items.sort((a, b) => a.fullName.localeCompare(b.fullName, 'tr'));
  return { items, total: items.length, page: 1, pageSize: items.length };
}

export async function requireOwner(id: string): Promise<void> {
  if (!(await listOwners()).items.some((owner) => owner.id === id))
    throw Refusal.at('ownerId', 'not_a_request_owner');
}
