import type { NamedItem } from '@mihenk/shared/contracts/equipment-fields';
import type { Knex } from 'knex';
import { db, table } from '../../db/database';
import { now } from '../../db/time';
import { today } from '../project/today';
import { SITE_NAME } from './present-equipment';

// The items that a request asks about, or that a job is to inspect.

export async function linkToJob(jobId: string, ids: readonly string[]): Promise<void> {
  const link = { job_id: jobId, created_at: now(), created_on: today() };
  for (const id of new Set(ids)) await table('job_equipment').insert({ ...link, equipment_id: id });
}

export async function linkToRequest(requestId: string, ids: readonly string[]): Promise<void> {
  for (const id of new Set(ids))
    await table('request_equipment').insert({ request_id: requestId, equipment_id: id });
}

export function asNamedItems(query: Knex.QueryBuilder): Knex.QueryBuilder {
  return query
    .select('id', 'name', { serialNumber: 'serial_number', nextDueDate: 'next_due_date' })
    .select(db().raw(`${SITE_NAME} as site`));
}

export function itemsOfRequest(requestId: string): Promise<NamedItem[]> {
  return asNamedItems(table('request_equipment').join('equipment', 'equipment.id', 'equipment_id'))
    .where({ request_id: requestId })
    .orderBy(['sort_key', 'id']);
}

/** An item in a mail. */
export function itemLine({ name, serialNumber, site }: NamedItem): string {
  return [name, serialNumber, site].filter(Boolean).join(' · ');
}
