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
  documents: (query, { id, organizationId }): void => {
    query
      .where('documents.organization_id', organizationId)
      .whereIn('documents.status', ['final', 'archived'])
      .whereNotNull('documents.released_revision')
      .where((own) =>
        own.where('documents.is_personal', false).orWhere('documents.customer_id', id),
      );
  },
} satisfies Record<string, Narrow>;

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
