import type { Language } from '@mihenk/shared/language';
import { lock, table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { countWhere, refuseIfHeld } from '../holdings';
import { getSite } from '../sites';

export function deleteSite(actor: Actor, id: string, language: Language): Promise<void> {
  return transaction(async () => {
    await lock(`site ${id}`);
    const before = await getSite(actor, id);
    // Waits for whoever is adding an item to it, so that the count is the whole truth.
    await table('sites').where({ id }).forUpdate().first('id');
    const equipment = await countWhere('equipment', 'site_id', id);
    refuseIfHeld('site_has_records', { equipment }, language);
    await table('sites').where({ id }).delete();
    await recordAudit('organization.siteDeleted', before.organizationId, { siteId: id });
  });
}
