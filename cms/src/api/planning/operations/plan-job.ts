import type { Received } from '@mihenk/shared/contracts/contract';
import type { Job } from '@mihenk/shared/contracts/jobs';
import type { planning } from '@mihenk/shared/contracts/planning';
import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { linkToJob } from '../../equipment/selections';
import { createJob } from '../../project/operations/create-job';
import { createProject } from '../../project/operations/create-project';
import { requireProject } from '../../project/projects';
import { claimItems } from '../claim-items';

type Plan = Received<typeof planning.planJob, 'body'>;

async function projectFor(
  organizationId: string,
  { projectId, projectName }: Plan,
): Promise<string> {
  if (projectId) {
    const project = await requireProject(projectId);
    if (project.organization_id !== organizationId)
      throw Refusal.at('projectId', 'project_of_another');
    return projectId;
  }
  if (!projectName) throw Refusal.at('projectName', 'required');
  return (await createProject({ organizationId, name: projectName })).id;
}

export function planJob(plan: Plan): Promise<Job> {
  return transaction(async () => {
    const first = await table('equipment').whereIn('id', plan.equipmentIds).first();
    if (!first) throw Refusal.at('equipmentIds', 'unknown_reference');
    const items = await claimItems(first.organization_id, plan.equipmentIds);
    const commonSite = items.every((item) => item.site_id === first.site_id) ? first.site_id : null;
    const job = await createJob({
      ...plan,
      projectId: await projectFor(first.organization_id, plan),
      siteId: plan.siteId === undefined ? commonSite : plan.siteId,
    });
    await linkToJob(
      job.id,
      items.map(({ id }) => id),
    );
    return job;
  });
}
