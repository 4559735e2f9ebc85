import type { Received } from '@mihenk/shared/contracts/contract';
import type { Site, sites } from '@mihenk/shared/contracts/sites';
import { lock, table, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { getSite, siteColumns } from '../sites';

export function updateSite(
  actor: Actor,
  id: string,
  edit: Received<typeof sites.update, 'body'>,
): Promise<Site> {
  return transaction(async () => {
    await lock(`site ${id}`);
    const before = await getSite(actor, id);
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const changes = changesTo(before, edit);
    await table('sites')
      .where({ id })
      .update({ ...siteColumns({ ...before, ...changes }), updated_at: updatedAt });
    await recordAudit('organization.siteUpdated', before.organizationId, {
      siteId: id,
      fields: Object.keys(changes),
    });
    return getSite(actor, id);
  });
}
