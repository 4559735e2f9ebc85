import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../db/database';
import type { EquipmentRow } from '../equipment/equipment-rows';
import { lockRegister } from '../equipment/standing';
import { plannedIds, plannedJobsOf } from './open-plans';

/** Those of the items that can still be planned, under the same lock as `claimItems`. */
export async function claimFreeItems(organizationId: string, ids: string[]): Promise<string[]> {
  await lockRegister(organizationId);
  return table('equipment')
    .whereIn('id', ids)
    .where({ status: 'in-service' })
    .whereNotIn('id', plannedIds())
    .pluck('id');
}

/**
 * The items for a job of this organization. Its register stays locked until the transaction ends,
 * so of two people who plan one item, the second finds the first one's job.
 */
export async function claimItems(organizationId: string, ids: string[]): Promise<EquipmentRow[]> {
  await lockRegister(organizationId);
  const items = await table('equipment').whereIn('id', ids).orderBy(['sort_key', 'id']);
  if (items.length < new Set(ids).size) throw Refusal.at('equipmentIds', 'unknown_reference');
  if (items.some((item) => item.organization_id !== organizationId))
    throw Refusal.at('equipmentIds', 'job_of_one_organization');

  const jobs = await plannedJobsOf(ids);
  for (const { id, name, status } of items) {
    if (status === 'retired') throw new Refusal('retired_not_planned', { name });
    const job = jobs.get(id);
    if (job) throw new Refusal('already_planned', { name, job: job.title });
  }
  return items;
}
