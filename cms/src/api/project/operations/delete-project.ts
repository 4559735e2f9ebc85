import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { table, transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';
import { countWhere, refuseIfHeld } from '../../organization/holdings';

export function deleteProject(id: string, language: Language): Promise<void> {
  return transaction(async () => {
    const project = await table('projects').where({ id }).forUpdate().first();
    if (!project) throw new Refusal('not_found');
    const jobs = await countWhere('jobs', 'project_id', id);
    const documents = await countWhere('documents', 'project_id', id);
    refuseIfHeld('project_has_records', { jobs, documents }, language);
    await table('projects').where({ id }).delete();
    await recordAudit('project.deleted', id, { title: project.code });
  });
}
