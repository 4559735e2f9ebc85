import { MAX_DESCRIPTION, type Proposal } from '@mihenk/shared/contracts/conversion';
import { excerpt } from '@mihenk/shared/text/excerpt';
import { table } from '../../../db/database';
import { findAccountRow } from '../../account/accounts';
import { organizationsLike } from '../../account/likely-organizations';
import type { Source } from './sources';

const MAX_NAME = 200;

type Likely = Proposal['likelyOrganizations'];

async function organizationsOf({ contact, visit }: Source): Promise<Likely> {
  const ids = visit?.organizationId
    ? [visit.organizationId]
    : [
        (await findAccountRow(contact.email))?.organization_id ?? '',
        ...(await table('contacts').where({ email: contact.email }).pluck('organization_id')),
      ];
  const rows = await table('organizations').whereIn('id', ids).orderBy(['sort_key', 'id']);
  return rows.map(({ id, name }) => ({ id, name, reasons: ['sender'] }));
}

export async function propose(source: Source): Promise<Proposal> {
  const { contact, company, visit } = source;
  const isOrganizationFixed = Boolean(visit?.organizationId);
  const known = await organizationsOf(source);
  const alike = isOrganizationFixed ? [] : await organizationsLike(contact.email, company);
  const title = excerpt(source.title, MAX_NAME);
  return {
    contact,
    likelyOrganizations: [
      ...known,
      ...alike.filter(({ id }) => !known.some((one) => one.id === id)),
    ],
    organizationId: (known.length === 1 && known[0]?.id) || null,
    isOrganizationFixed,
    organizationName: company || contact.fullName,
    projectId: visit?.projectId ?? null,
    projectName: title,
    siteId: visit?.siteId ?? null,
    jobTitle: title,
    plannedDate: source.plannedDate,
    description: excerpt(source.description, MAX_DESCRIPTION),
    isDescriptionCut: source.description.length > MAX_DESCRIPTION,
    notes: excerpt(source.notes, MAX_DESCRIPTION),
  };
}
