import type { Document, DocumentFilters } from '@mihenk/shared/contracts/documents';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import { Refusal } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { lock } from '../../db/database';
import { pageOfRows, whereGiven, whereSearch } from '../../db/listing';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import type { DocumentRow, RevisionRow } from './document-rows';

export type DocumentWithRevision = DocumentRow & RevisionRow & { organization_name: string };

/** While a correction is in draft, staff work on it and customers keep the released revision. */
function withRevision(actor: Actor, query: Knex.QueryBuilder): Knex.QueryBuilder {
  const shown = isStaff(actor.role) ? 'documents.newest_revision' : 'documents.released_revision';
  return query
    .join('document_revisions as revisions', {
      'revisions.document_id': 'documents.id',
      'revisions.revision': shown,
    })
    .join('organizations', 'organizations.id', 'documents.organization_id')
    .select('revisions.*', 'documents.*', { organization_name: 'organizations.name' });
}

export function presentDocument(row: DocumentWithRevision): Document {
  return {
    id: row.id,
    organizationId: row.organization_id,
    organizationName: row.organization_name,
    customerId: row.customer_id,
    name: row.name,
    description: row.description,
    type: row.type,
    method: row.method,
    status: row.status,
    reportNumber: row.report_number,
    revision: row.revision,
    verificationCode: row.verification_code,
    fileName: row.file_name,
    fileSize: row.file_size === null ? null : Number(row.file_size),
    mimeType: row.mime_type,
    sha256: row.sha256,
    releasedAt: row.released_at,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export function matchingDocuments(actor: Actor, filter: DocumentFilters): Knex.QueryBuilder {
  const query = visibleTo(actor, 'documents')
    .orderBy('documents.created_at', 'desc')
    .orderBy('documents.id', 'desc');
  whereGiven(query, {
    'documents.organization_id': filter.organizationId,
    'documents.status': filter.status,
    'documents.type': filter.type,
    'documents.method': filter.method,
  });
  whereSearch(
    query,
    ['documents.search_text', ...(isStaff(actor.role) ? ['organizations.search_text'] : [])],
    filter.q,
  );
  return withRevision(actor, query);
}

export function listDocuments(
  actor: Actor,
  filter: DocumentFilters & ListQuery,
): Promise<Page<Document>> {
  return pageOfRows(matchingDocuments(actor, filter), filter, presentDocument);
}

export async function findDocument(actor: Actor, id: string): Promise<DocumentWithRevision> {
  const row: DocumentWithRevision | undefined = await withRevision(
    actor,
    visibleTo(actor, 'documents'),
  )
    .where('documents.id', id)
    .first();
  if (!row) throw new Refusal('not_found');
  return row;
}

export async function getDocument(actor: Actor, id: string): Promise<Document> {
  return presentDocument(await findDocument(actor, id));
}

/** Begins every change, so that of two parallel ones the second sees what the first did. */
export async function lockDocument(actor: Actor, id: string): Promise<DocumentWithRevision> {
  await lock(`document ${id}`);
  return findDocument(actor, id);
}
