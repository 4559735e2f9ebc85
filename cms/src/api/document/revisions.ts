import { randomInt } from 'node:crypto';
import type { Revision } from '@mihenk/shared/contracts/documents';
import type { ListQuery, Page } from '@mihenk/shared/contracts/list';
import type { Verification } from '@mihenk/shared/contracts/verify';
import { Refusal } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import { CODE_ALPHABET, CODE_LENGTH } from '@mihenk/shared/verification-code';
import type { Knex } from 'knex';
import { table } from '../../db/database';
import { pageOfRows } from '../../db/listing';
import { now } from '../../db/time';
import type { Actor } from '../../runtime/request-context';
import type { DocumentRow, RevisionRow } from './document-rows';
import { findDocument, type DocumentWithRevision } from './documents';
import { presentRevisionFields, WITHOUT_FILE, type ShownRevision } from './revision-fields';

function newCode(): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

/** It has its code from now on, so that the QR image can go into the file before it is signed. */
export async function insertRevision(
  actor: Actor,
  columns: Pick<RevisionRow, 'document_id' | 'revision'> & Partial<RevisionRow>,
): Promise<void> {
  await table('document_revisions').insert({
    ...columns,
    verification_code: newCode(),
    uploaded_by: actor.id,
    created_at: now(),
  });
}

/** Of a withdrawn report no revision is "superseded", which would promise a valid successor. */
export function standingOf(
  { status, released_revision }: Pick<DocumentRow, 'status' | 'released_revision'>,
  { revision, withdrawn_at }: Pick<RevisionRow, 'revision' | 'withdrawn_at'>,
): Verification['state'] {
  if (withdrawn_at || status === 'suspended' || status === 'draft') return 'withdrawn';
  return revision === released_revision ? 'valid' : 'superseded';
}

/** Those of a document that the actor was already found to reach. */
function revisionsOf(actor: Actor, { id }: DocumentWithRevision): Knex.QueryBuilder {
  const query = table('document_revisions').where({ document_id: id });
  return isStaff(actor.role) ? query : query.whereNotNull('released_at');
}

/** For its file, which customers cannot have once the revision is withdrawn. */
export async function findRevision(
  actor: Actor,
  document: DocumentWithRevision,
  revision = document.revision,
): Promise<RevisionRow> {
  const row: RevisionRow | undefined = await revisionsOf(actor, document)
    .where({ revision })
    .first();
  if (!row || (row.withdrawn_at && !isStaff(actor.role))) throw new Refusal('not_found');
  return row;
}

type HistoryRow = ShownRevision &
  Pick<RevisionRow, 'created_at' | 'withdrawn_at' | 'withdrawal_reason'> & {
    released_by_name?: string | null;
  };

function asCustomersSee(row: HistoryRow): HistoryRow {
  return { ...row, uploaded_by: null, ...(row.withdrawn_at && WITHOUT_FILE) };
}

export async function listRevisions(
  actor: Actor,
  id: string,
  paging: ListQuery,
): Promise<Page<Revision>> {
  const document = await findDocument(actor, id);
  const query = revisionsOf(actor, document)
    .select('document_revisions.*')
    .orderBy('revision', 'desc');
  if (isStaff(actor.role)) {
    query
      .leftJoin('accounts as uploaders', 'uploaders.id', 'uploaded_by')
      .leftJoin('accounts as releasers', 'releasers.id', 'released_by')
      .select({ uploaded_by_name: 'uploaders.full_name', released_by_name: 'releasers.full_name' });
  }
  return pageOfRows(query, paging, (row: HistoryRow) => ({
    ...presentRevisionFields(isStaff(actor.role) ? row : asCustomersSee(row)),
    state: row.released_at ? standingOf(document, row) : 'draft',
    withdrawalReason: row.withdrawal_reason,
    releasedByName: row.released_by_name ?? null,
    createdAt: row.created_at,
  }));
}
