import type { Received } from '@mihenk/shared/contracts/contract';
import type { Project, projects } from '@mihenk/shared/contracts/projects';
import { Refusal } from '@mihenk/shared/errors';
import { lock, table, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { checkProject } from '../check-project';
import { claimCode } from '../project-codes';
import { projectColumns } from '../project-rows';
import { readProject } from '../projects';

export function updateProject(
  id: string,
  edit: Received<typeof projects.update, 'body'>,
): Promise<Project> {
  return transaction(async () => {
    await lock(`project ${id}`);
    const before = await readProject(id);
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const changes = changesTo(before, edit);
    // Its jobs and released reports would otherwise pass to another company's portal.
    if (changes.organizationId) throw Refusal.at('organizationId', 'project_stays');
    const after = { ...before, ...changes };
    await checkProject(after);
    if (changes.code) await claimCode(changes.code, id);

    await table('projects')
      .where({ id })
      .update({ ...projectColumns(after), updated_at: updatedAt });
    await recordAudit('project.updated', id, {
      fields: Object.keys(changes),
      ...(changes.status && { status: changes.status }),
    });
    return readProject(id);
  });
}
