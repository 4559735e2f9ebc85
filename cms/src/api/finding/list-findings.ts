import type { AnswerOf, Received } from '@mihenk/shared/contracts/contract';
import type { Finding, findings } from '@mihenk/shared/contracts/findings';
import type { Page } from '@mihenk/shared/contracts/list';
import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { countOf, pageOfRows, whereGiven, whereSearch } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import { today } from '../project/today';
import { findingsOf, ISSUED, presentFindings, withNames, type NamedFinding } from './findings';

type Query = Received<typeof findings.list, 'query'>;
type Owners = Received<typeof findings.counts, 'query'>;

const SEARCHED = ['findings', 'documents', 'equipment', 'organizations'].map(
  (name) => `${name}.search_text`,
);

function matching(actor: Actor, owners: Owners, state: Query['state']): Knex.QueryBuilder {
  const { organizationId, documentId, equipmentId } = owners;
  const query = findingsOf(actor);
  whereGiven(query, {
    'findings.organization_id': organizationId,
    'findings.document_id': documentId,
    'findings.state': state === 'overdue' ? 'open' : state,
  });
  if (state === 'overdue')
    query.where('findings.deadline', '<', today()).whereIn('documents.status', ISSUED);
  if (equipmentId) {
    const reports = visibleTo(actor, 'inspections')
      .where('inspections.equipment_id', equipmentId)
      .select('inspections.document_id');
    query
      .whereIn('findings.document_id', reports)
      .where((about) =>
        about.where('findings.equipment_id', equipmentId).orWhereNull('findings.equipment_id'),
      );
  }
  return query;
}

export async function listFindings(actor: Actor, filters: Query): Promise<Page<Finding>> {
  const query = withNames(matching(actor, filters, filters.state));
  whereGiven(query, { 'findings.id': filters.id, 'findings.severity': filters.severity });
  whereSearch(query, SEARCHED, filters.q);
  query
    .orderByRaw("case findings.state when ? then 0 when 'closed' then 2 else 1 end", [
      isStaff(actor.role) ? 'answered' : 'open',
    ])
    .orderByRaw("case findings.state when 'closed' then findings.updated_at else '' end desc")
    .orderBy(['findings.deadline', 'findings.created_at', 'findings.id']);
  const page = await pageOfRows(query, filters, (row: NamedFinding) => row);
  return { ...page, items: await presentFindings(actor, page.items) };
}

export async function countFindings(
  actor: Actor,
  owners: Owners,
): Promise<AnswerOf<typeof findings.counts>> {
  const count = (state: Query['state']): Promise<number> => countOf(matching(actor, owners, state));
  return {
    open: await count('open'),
    overdue: await count('overdue'),
    answered: await count('answered'),
    closed: await count('closed'),
  };
}
