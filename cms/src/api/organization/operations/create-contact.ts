import { randomUUID } from 'node:crypto';
import type { Contact } from '@mihenk/shared/contracts/contacts';
import { table, transaction } from '../../../db/database';
import { now } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { requireOrganization } from '../organizations';
import { presentContact, contactColumns, type ContactFields } from '../contacts';

export function createContact(fields: ContactFields): Promise<Contact> {
  return transaction(async () => {
    await requireOrganization(fields.organizationId);
    const createdAt = now();
    const row = {
      id: randomUUID(),
      ...contactColumns(fields),
      created_at: createdAt,
      updated_at: createdAt,
    };
    await table('contacts').insert(row);
    await recordAudit('organization.contactAdded', fields.organizationId, { contactId: row.id });
    return presentContact(row);
  });
}
