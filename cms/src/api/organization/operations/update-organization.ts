import type { Received } from '@mihenk/shared/contracts/contract';
import type { Organization, organizations } from '@mihenk/shared/contracts/organizations';
import { lock, table, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { getOrganization, nameColumns } from '../organizations';

export function updateOrganization(
  actor: Actor,
  id: string,
  edit: Received<typeof organizations.update, 'body'>,
): Promise<Organization> {
  return transaction(async () => {
    await lock(`organization ${id}`);
    const before = await getOrganization(actor, id);
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    await table('organizations')
      .where({ id })
      .update({ ...nameColumns(edit.name ?? before.name), updated_at: updatedAt });
    await recordAudit('organization.updated', id);
    return getOrganization(actor, id);
  });
}
