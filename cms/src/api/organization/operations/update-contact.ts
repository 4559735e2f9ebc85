import type { Received } from '@mihenk/shared/contracts/contract';
import type { Contact, contacts } from '@mihenk/shared/contracts/contacts';
import { lock, table, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { getContact, contactColumns } from '../contacts';

export function updateContact(
  id: string,
  edit: Received<typeof contacts.update, 'body'>,
): Promise<Contact> {
  return transaction(async () => {
    await lock(`contact ${id}`);
    const before = await getContact(id);
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const changes = changesTo(before, edit);
    await table('contacts')
      .where({ id })
      .update({ ...contactColumns({ ...before, ...changes }), updated_at: updatedAt });
    await recordAudit('organization.contactUpdated', before.organizationId, {
      contactId: id,
      fields: Object.keys(changes),
    });
    return getContact(id);
  });
}
