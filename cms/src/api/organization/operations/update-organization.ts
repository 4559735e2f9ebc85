import type { Received } from '@mihenk/shared/contracts/contract';
import type { Organization, organizations } from '@mihenk/shared/contracts/organizations';
import { lock, table, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { getOrganization, organizationColumns } from '../organizations';

export function updateOrganization(
  actor: Actor,
  id: string,
  edit: Received<typeof organizations.update, 'body'>,
): Promise<Organization> {
  return transaction(async () => {
    await lock(`organization ${id}`);
    const before = await getOrganization(actor, id);
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const changes = changesTo(before, edit);
    await table('organizations')
      .where({ id })
      .update({ ...organizationColumns({ ...before, ...changes }), updated_at: updatedAt });
    await recordAudit('organization.updated', id, { fields: Object.keys(changes) });
    return getOrganization(actor, id);
  });
}
