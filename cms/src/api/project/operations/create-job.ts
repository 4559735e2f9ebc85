import { randomUUID } from 'node:crypto';
import type { Job } from '@mihenk/shared/contracts/jobs';
import { table, transaction } from '../../../db/database';
import { now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { requireSite } from '../../organization/sites';
import { assign } from '../assignees';
import { jobColumns, type JobFields } from '../job-rows';
import { readJob } from '../jobs';
import { requireProject } from '../projects';

export function createJob(fields: JobFields): Promise<Job> {
  return transaction(async () => {
    const { organization_id } = await requireProject(fields.projectId);
    if (fields.siteId) await requireSite(fields.siteId, organization_id);
    const id = randomUUID();
    const createdAt = now();
    await table('jobs').insert({
      id,
      organization_id,
      ...jobColumns(fields),
      created_at: createdAt,
      updated_at: createdAt,
    });
    if (fields.assigneeIds) await assign(id, fields.assigneeIds);
    await recordAudit('job.created', id);
    return readJob(id);
  });
}
