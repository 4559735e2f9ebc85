import { items } from '@mihenk/shared/content/lists/items';
import type { PublicRecord } from '@mihenk/shared/content/public-content';
import { requireStored } from '../content/operations/save-record';
import { writeValues } from '../content/operations/write-values';
import { changeContent } from '../content/rules/content-change';
import { publicRecord } from '../content/store/records';
import type { Values } from '../content/store/values';

type Item = PublicRecord<'items'>;

export interface Draft {
  id?: string;
  values?: Values;
}

class Undo extends Error {
  constructor(readonly item: Item) {
    super('A preview saves nothing');
  }
}

/**
 * The item as visitors would get it. Its values are saved and rolled back, so that they pass
 * through the very rules of a real save.
 */
export async function draftItem({ id, values = {} }: Draft): Promise<Item> {
  try {
    return await changeContent(async () => {
      const stored = id === undefined ? undefined : await requireStored(items, id);
      const { edited } = await requireStored(
        items,
        await writeValues(items, stored?.edited, values),
      );
      throw new Undo(publicRecord(items, edited) as unknown as Item);
    });
  } catch (error) {
    if (error instanceof Undo) return error.item;
    throw error;
  }
}
