import { randomUUID } from 'node:crypto';
import type { Project } from '@mihenk/shared/contracts/projects';
import { table, transaction } from '../../../db/database';
import { now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { requireOrganization } from '../../organization/organizations';
import { checkProject } from '../check-project';
import { claimCode } from '../project-codes';
import { projectColumns, type ProjectFields } from '../project-rows';
import { readProject } from '../projects';

export function createProject(fields: ProjectFields): Promise<Project> {
  return transaction(async () => {
    await requireOrganization(fields.organizationId);
    await checkProject(fields);
    const id = randomUUID();
    const code = await claimCode(fields.code, id);
    const createdAt = now();
    await table('projects').insert({
      id,
      ...projectColumns({ ...fields, code }),
      created_at: createdAt,
      updated_at: createdAt,
    });
    await recordAudit('project.created', id);
    return readProject(id);
  });
}
