import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { table, transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';
import { holdingsOf, refuseIfHeld } from '../holdings';

export function deleteOrganization(id: string, language: Language): Promise<void> {
  return transaction(async () => {
    // Waits for whoever is adding a record to it, so that the count below is the whole truth.
    if (!(await table('organizations').where({ id }).forUpdate().first('id')))
      throw new Refusal('not_found');
    refuseIfHeld('organization_has_records', await holdingsOf(id), language);
    await table('organizations').where({ id }).delete();
    await recordAudit('organization.deleted', id);
  });
}
