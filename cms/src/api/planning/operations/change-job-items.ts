import { MAX_SELECTED_ITEMS } from '@mihenk/shared/contracts/equipment-fields';
import { Refusal } from '@mihenk/shared/errors';
import { lock, table, transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';
import { linkToJob } from '../../equipment/selections';
import { claimItems } from '../claim-items';

export function addJobItems(jobId: string, ids: string[]): Promise<void> {
  return transaction(async () => {
    await lock(`job ${jobId}`);
    const job = await table('jobs').where({ id: jobId }).first();
    if (!job) throw new Refusal('not_found');
    const held = new Set(
      await table('job_equipment').where({ job_id: jobId }).pluck('equipment_id'),
    );
    const added = [...new Set(ids)].filter((id) => !held.has(id));
    if (added.length === 0) return;
    if (held.size + added.length > MAX_SELECTED_ITEMS)
      throw new Refusal('job_too_large', { max: MAX_SELECTED_ITEMS });
    await claimItems(job.organization_id, added);
    await linkToJob(jobId, added);
    await recordAudit('job.equipmentAdded', jobId, { items: added.length });
  });
}

export function removeJobItem(jobId: string, equipmentId: string): Promise<void> {
  return transaction(async () => {
    const link = { job_id: jobId, equipment_id: equipmentId };
    if ((await table('job_equipment').where(link).delete()) === 0) throw new Refusal('not_found');
    await recordAudit('job.equipmentRemoved', jobId, { items: 1 });
  });
}
