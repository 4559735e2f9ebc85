import { lock, table, transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';
import { getContact } from '../contacts';

export function deleteContact(id: string): Promise<void> {
  return transaction(async () => {
    await lock(`contact ${id}`);
    const before = await getContact(id);
    await table('contacts').where({ id }).delete();
    await recordAudit('organization.contactDeleted', before.organizationId, { contactId: id });
  });
}
