import { SETTINGS_RECORDS } from '@mihenk/shared/content/settings';
import { ADMIN, APP } from '@mihenk/shared/urls';

export const EDIT_PARAM = 'edit';

const OTHER_NAMES: Readonly<Record<string, string>> = {
  items: ADMIN.content,
  'lab-tests': ADMIN.laboratory,
  'menu-items': ADMIN.navigation,
};

/** The screen of a content list, by the list's name. */
export function listPath(list: string): string {
  return OTHER_NAMES[list] ?? `${APP.admin}/${list}`;
}

/** Where a record is edited. The settings count as a list, whose ids are their records' models. */
export function editPath(list: string, id: string): string {
  if (list !== 'settings') return `${listPath(list)}?${EDIT_PARAM}=${encodeURIComponent(id)}`;
  return id === SETTINGS_RECORDS.identity.model ? ADMIN.header : ADMIN.settings;
}
