import type { Settings } from '@mihenk/shared/content/settings';
import { DEFAULT_LANGUAGE } from '@mihenk/shared/language';
import { rolesWith, type Permission } from '@mihenk/shared/permissions';
import { activeStaff } from '../account/accounts';
import type { Recipient } from './queue-mail';

/** The company's address, or while it has none, the staff who can act on the notice. */
export async function noticeRecipients(
  { email }: Settings,
  permission: Permission,
): Promise<Recipient[]> {
  return email ? [{ email, language: DEFAULT_LANGUAGE }] : activeStaff(rolesWith(permission));
}
