import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { lock, table, transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';
import { countWhere, refuseIfHeld } from '../../organization/holdings';

export function deleteJob(id: string, language: Language): Promise<void> {
  return transaction(async () => {
    await lock(`job ${id}`);
    const job = await table('jobs').where({ id }).forUpdate().first();
    if (!job) throw new Refusal('not_found');
    const documents = await countWhere('documents', 'job_id', id);
    refuseIfHeld('job_has_records', { documents }, language);
    await table('jobs').where({ id }).delete();
    await recordAudit('job.deleted', id, { projectId: job.project_id });
  });
}
