import type { Contact, contacts } from '@mihenk/shared/contracts/contacts';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import { Refusal } from '@mihenk/shared/errors';
import { sortKey } from '@mihenk/shared/text/sort-key';
import { table } from '../../db/database';
import { pageOfRows, searchText, whereGiven, whereSearch } from '../../db/listing';

interface ContactRow {
  id: string;
  organization_id: string;
  full_name: string;
  position: string | null;
  email: string | null;
  phone: string | null;
  search_text: string;
  sort_key: string;
  created_at: string;
  updated_at: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    contacts: ContactRow;
  }
}

export type ContactFields = Received<typeof contacts.create, 'body'>;

export function contactColumns(
  fields: ContactFields,
): Omit<ContactRow, 'id' | 'created_at' | 'updated_at'> {
  const { organizationId, fullName, position = null, email = null, phone = null } = fields;
  return {
    organization_id: organizationId,
    full_name: fullName,
    position,
    email,
    phone,
    search_text: searchText(fullName, position, email, phone),
    sort_key: sortKey(fullName),
  };
}

export function presentContact(row: ContactRow): Contact {
  return {
    id: row.id,
    organizationId: row.organization_id,
    fullName: row.full_name,
    position: row.position,
    email: row.email,
    phone: row.phone,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export function listContacts(
  filter: Received<typeof contacts.list, 'query'>,
): Promise<Page<Contact>> {
  const query = table('contacts').orderBy(['sort_key', 'id']);
  whereGiven(query, { organization_id: filter.organizationId });
  whereSearch(query, ['search_text'], filter.q);
  return pageOfRows(query, filter, presentContact);
}

export async function getContact(id: string): Promise<Contact> {
  const row = await table('contacts').where({ id }).first();
  if (!row) throw new Refusal('not_found');
  return presentContact(row);
}
