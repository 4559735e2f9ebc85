import type { Received } from '@mihenk/shared/contracts/contract';
import type { EquipmentType, equipmentTypes } from '@mihenk/shared/contracts/equipment-types';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { Refusal } from '@mihenk/shared/errors';
import { fold } from '@mihenk/shared/text/fold';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { table } from '../../db/database';
import { pageOfRows, searchText, whereSearch } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import type { EquipmentTypeRow } from './equipment-rows';

export type TypeFields = Received<typeof equipmentTypes.create, 'body'>;

export function typeColumns({
  name,
  nameEn = null,
  intervalMonths = null,
}: TypeFields): Omit<EquipmentTypeRow, 'id' | 'created_at' | 'updated_at'> {
  return {
    name,
    name_key: fold(name),
    name_en: nameEn,
    interval_months: intervalMonths,
    search_text: searchText(name, nameEn),
    sort_key: sortKey(name),
  };
}

export function presentType(row: EquipmentTypeRow): EquipmentType {
  return {
    id: row.id,
    name: row.name,
    nameEn: row.name_en,
    intervalMonths: row.interval_months,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export function listTypes(actor: Actor, filter: ListQuery): Promise<Page<EquipmentType>> {
  const query = visibleTo(actor, 'equipment_types').orderBy(['sort_key', 'id']);
  whereSearch(query, ['search_text'], filter.q);
  return pageOfRows(query, filter, presentType);
}

/** For the `typeId` of a form. */
export async function requireType(id: string): Promise<EquipmentTypeRow> {
  const row = await table('equipment_types').where({ id }).forKeyShare().first();
  if (!row) throw Refusal.at('typeId', 'unknown_reference');
  return row;
}
