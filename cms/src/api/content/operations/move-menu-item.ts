import { inListOrder } from '@mihenk/shared/content/list-order';
import { menuItems } from '@mihenk/shared/content/lists/menu-items';
import { Refusal } from '@mihenk/shared/errors';
import { changeContent } from '../rules/content-change';
import { documents } from '../store/documents';
import { editedRecord } from '../store/records';
import { findStored } from '../store/rows';

/** Numbers the whole menu, since swapping two equal numbers would move nothing. */
export function moveInMenu(id: string, direction: 'up' | 'down'): Promise<void> {
  return changeContent(async () => {
    const records = (await findStored(menuItems)).map((stored) => editedRecord(menuItems, stored));
    const menu = inListOrder(menuItems, records);
    const from = menu.findIndex((record) => record.id === id);
    if (from < 0) throw new Refusal('not_found');
    const to = direction === 'up' ? from - 1 : from + 1;
    if (!menu[to]) return;

    menu.splice(to, 0, ...menu.splice(from, 1));
    for (const [index, { id: documentId, order }] of menu.entries()) {
      if (order === index + 1) continue;
      await documents(menuItems).update({ documentId, locale: 'tr', data: { order: index + 1 } });
    }
  });
}
