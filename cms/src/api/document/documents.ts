import type { Document } from '@mihenk/shared/contracts/documents';
import { obstacleTo, type DocumentStep } from '@mihenk/shared/document-state';
import { Refusal } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { db, lock, table, type StoredFlag } from '../../db/database';
import { visibleTo } from '../../db/scope';
import { nextUpdatedAt } from '../../db/time';
import type { Actor } from '../../runtime/request-context';
import type { DocumentRow, RevisionRow } from './document-rows';
import { isNewTo } from './new-marks';
import { presentRevisionFields, type ShownRevision } from './revision-fields';

export type DocumentWithRevision = Omit<
  DocumentRow,
  | 'search_text'
  | 'created_by'
  | 'newest_revision'
  | 'former_readers'
  | 'number_key'
  | 'is_number_passed_on'
> &
  ShownRevision &
  Pick<RevisionRow, 'file_key'> & {
    organization_name: string;
    project_code: string | null;
    project_name: string | null;
    customer_name: string | null;
    is_new: StoredFlag;
  };

// As plain SQL: Knex takes longer to quote this many names than the database takes to answer.
const COLUMNS = `documents.id, documents.organization_id, documents.project_id, documents.job_id,
  documents.customer_id, documents.is_personal, documents.name, documents.description,
  documents.type, documents.method, documents.status, documents.released_revision,
  documents.withdrawn_at, documents.withdrawal_reason, documents.is_name_hidden,
  documents.created_at, revisions.revision, revisions.report_number,
  revisions.reason, revisions.verification_code, revisions.file_key, revisions.file_name,
  revisions.file_size, revisions.mime_type, revisions.sha256, revisions.released_at,
  projects.code as project_code, projects.name as project_name,
  (select name from organizations where id = documents.organization_id) as organization_name,
  (select full_name from accounts
    where id = documents.customer_id and organization_id = documents.organization_id) as customer_name`;
// The true time would tell a customer that a correction is being worked on.
const CUSTOMER_COLUMNS = `${COLUMNS}, documents.released_at as updated_at`;
const STAFF_COLUMNS = `${COLUMNS}, documents.updated_at, revisions.uploaded_by,
  (select full_name from accounts where id = revisions.uploaded_by) as uploaded_by_name`;

const REVISIONS = {
  newest: 'documents.newest_revision',
  /** What customers have, or the newest where they have none. */
  issued: `case when documents.status in ('final', 'archived')
    then documents.released_revision else documents.newest_revision end`,
};
export type StaffRevision = keyof typeof REVISIONS;

/** While a correction is in draft, staff work on it and customers keep the released revision. */
export function withRevision(
  actor: Actor,
  query: Knex.QueryBuilder,
  forStaff: StaffRevision = 'newest',
): Knex.QueryBuilder {
  const [columns, shown] = isStaff(actor.role)
    ? [STAFF_COLUMNS, REVISIONS[forStaff]]
    : [CUSTOMER_COLUMNS, 'documents.released_revision'];
  return query.select(db().raw(`${columns}, ? as is_new`, [isNewTo(actor)])).joinRaw(
    `join document_revisions as revisions
      on revisions.document_id = documents.id and revisions.revision = ${shown}
    left join projects on projects.id = documents.project_id`,
  );
}

export function presentDocument(row: DocumentWithRevision): Document {
  return {
    id: row.id,
    organizationId: row.organization_id,
    organizationName: row.organization_name,
    projectId: row.project_id,
    projectCode: row.project_code,
    projectName: row.project_name,
    jobId: row.job_id,
    // A reader who has moved to another company is as good as gone.
    customerId: row.customer_name === null ? null : row.customer_id,
    customerName: row.customer_name,
    isPersonal: Boolean(row.is_personal),
    name: row.name,
    description: row.description,
    type: row.type,
    method: row.method,
    status: row.status,
    releasedRevision: row.released_revision,
    withdrawnAt: row.withdrawn_at,
    withdrawalReason: row.withdrawal_reason,
    isNameHidden: Boolean(row.is_name_hidden),
    isNew: Boolean(row.is_new),
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    ...presentRevisionFields(row),
  };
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
export async function lockDocument(
  actor: Actor,
  id: string,
  step?: DocumentStep,
): Promise<DocumentWithRevision> {
  await lock(`document ${id}`);
  const row = await findDocument(actor, id);
  const obstacle = step && obstacleTo(step, presentDocument(row));
  if (obstacle) throw new Refusal(obstacle);
  return row;
}

/** Every change to a locked document or to its revisions moves its `updatedAt` on. */
export async function saveDocument(
  { id, updated_at }: DocumentWithRevision,
  columns: Partial<DocumentRow> = {},
): Promise<void> {
  await table('documents')
    .where({ id })
    .update({ ...columns, updated_at: nextUpdatedAt(updated_at) });
}
