import type { Received } from '@mihenk/shared/contracts/contract';
import type { Equipment, equipment, EquipmentSorting } from '@mihenk/shared/contracts/equipment';
import type { Page } from '@mihenk/shared/contracts/list';
import { isPostgres } from '../../db/database';
import { countOf, totalOf } from '../../db/listing';
import type { Actor } from '../../runtime/request-context';
import { matchEquipment, readerFor } from './match-equipment';
import { presentEquipment, withNames, type NamedEquipment } from './present-equipment';

function orderOf({ sort, order }: EquipmentSorting): string {
  const column = {
    nextDueDate: 'sort_day',
    name: 'sort_key',
    // By bytes, as SQLite orders it.
    serialNumber: `coalesce(serial_key, '')${isPostgres() ? ' collate "C"' : ''}`,
    lastInspectionDate: "coalesce(last_inspection_date, '')",
  }[sort];
  return `${column} ${order}, equipment.id ${order}`;
}

export async function listEquipment(
  actor: Actor,
  query: Received<typeof equipment.list, 'query'>,
): Promise<Page<Equipment>> {
  const { page, pageSize } = query;
  const read = readerFor(actor);
  const matching = matchEquipment(actor, query);
  const rows = await read<NamedEquipment>(
    withNames(matching.clone())
      .orderByRaw(orderOf(query))
      .limit(pageSize)
      .offset((page - 1) * pageSize),
  );
  const total = await totalOf(query, rows.length, () => countOf(matching, read));
  return { items: await presentEquipment(actor, rows), total, page, pageSize };
}
