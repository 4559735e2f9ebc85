import { lock, table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { getSite } from '../sites';

export function deleteSite(actor: Actor, id: string): Promise<void> {
  return transaction(async () => {
    await lock(`site ${id}`);
    const before = await getSite(actor, id);
    await table('sites').where({ id }).delete();
    await recordAudit('organization.siteDeleted', before.organizationId, { siteId: id });
  });
}
