import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import type { Actor } from '../runtime/request-context';
import { db } from './database';

type Narrow = (query: Knex.QueryBuilder, customer: Actor) => void;

function ofOwnOrganization(name: string): Narrow {
  return (query, { organizationId }) => {
    query.where(`${name}.organization_id`, organizationId);
  };
}

const releasedDocuments: Narrow = (query, { id, organizationId }) => {
  query
    .where('documents.organization_id', organizationId)
    .whereIn('documents.status', ['final', 'archived'])
    .whereNotNull('documents.released_revision')
    .where((own) => own.where('documents.is_personal', false).orWhere('documents.customer_id', id));
};

/** What belongs to a report is seen by those who see the report. */
function reportOf(name: string, customer: Actor): Knex.QueryBuilder {
  const query = db()
    .from('documents')
    .whereRaw('documents.id = ??', [`${name}.document_id`]);
  releasedDocuments(query, customer);
  return query;
}

/** Every table that a customer can reach, and which of its rows. */
const CUSTOMER_SCOPES = {
  organizations: (query, { organizationId }): void => {
    query.where('organizations.id', organizationId);
  },
  accounts: ofOwnOrganization('accounts'),
  sites: ofOwnOrganization('sites'),
  projects: ofOwnOrganization('projects'),
  jobs: ofOwnOrganization('jobs'),
  // A converted quote names the organization too, but was never written in its portal.
  requests: (query, { organizationId }): void => {
    query.where('requests.organization_id', organizationId).where('requests.kind', 'visit');
  },
  documents: releasedDocuments,
  equipment: ofOwnOrganization('equipment'),
  // The list of types is the company's own, and another client's import may have added to it.
  equipment_types: (query, { organizationId }): void => {
    const used = db().from('equipment').where('organization_id', organizationId).select('type_id');
    query.whereIn('equipment_types.id', used);
  },
  inspections: (query, customer): void => {
    query.whereExists(
      reportOf('inspections', customer).whereRaw(
        'documents.released_revision = inspections.revision',
      ),
    );
  },
  findings: (query, customer): void => {
    query
      .where('findings.organization_id', customer.organizationId)
      .whereExists(reportOf('findings', customer));
  },
} satisfies Record<string, Narrow>;

/** Its readers when it was withdrawn, and anyone else at the company who had opened it. */
export function withdrawnFrom({
  id,
  organizationId,
}: Pick<Actor, 'id' | 'organizationId'>): Knex.QueryBuilder {
  const opened = db()
    .from('document_reads')
    .where('account_id', id)
    .whereRaw('document_reads.document_id = documents.id');
  return db()
    .queryBuilder()
    .from('documents' as string)
    .where('documents.organization_id', organizationId)
    .whereIn('documents.status', ['draft', 'suspended'])
    .whereNotNull('documents.withdrawn_at')
    .where((own) => own.whereIn('documents.former_readers', ['company', id]).orWhereExists(opened));
}

/** Where every query on behalf of a possible customer begins. Staff reach all rows. */
export function visibleTo(actor: Actor, name: keyof typeof CUSTOMER_SCOPES): Knex.QueryBuilder {
  const query = db()
    .queryBuilder()
    .from(name as string);
  if (isStaff(actor.role)) return query;
  if (actor.organizationId === null) return query.where(false);
  CUSTOMER_SCOPES[name](query, actor);
  return query;
}
