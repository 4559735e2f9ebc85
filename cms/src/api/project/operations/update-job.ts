import type { Received } from '@mihenk/shared/contracts/contract';
import type { Job, jobs } from '@mihenk/shared/contracts/jobs';
import { Refusal } from '@mihenk/shared/errors';
import { lock, table, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { requireSite } from '../../organization/sites';
import { assign } from '../assignees';
import { jobColumns } from '../job-rows';
import { readJob } from '../jobs';

export function updateJob(id: string, edit: Received<typeof jobs.update, 'body'>): Promise<Job> {
  return transaction(async () => {
    await lock(`job ${id}`);
    const before = await readJob(id);
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const assigneeIds = before.assignees.map((assignee) => assignee.id);
    const changes = changesTo({ ...before, assigneeIds }, edit);
    // Its documents name its project too.
    if (changes.projectId) throw Refusal.at('projectId', 'job_stays');
    const after = { ...before, ...changes };
    if (after.siteId) await requireSite(after.siteId, before.organizationId);

    await table('jobs')
      .where({ id })
      .update({ ...jobColumns(after), updated_at: updatedAt });
    if (changes.assigneeIds) await assign(id, changes.assigneeIds);
    await recordAudit('job.updated', id, {
      fields: Object.keys(changes),
      ...(changes.state && { state: changes.state }),
    });
    return readJob(id);
  });
}
