import type { Finding, FindingEntry } from '@mihenk/shared/contracts/findings';
import { Refusal } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { lock, table } from '../../db/database';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import type { DocumentRow } from '../document/document-rows';
import { today } from '../project/today';
import type { EntryRow, FindingRow } from './finding-rows';

export const ISSUED: readonly DocumentRow['status'][] = ['final', 'archived'];

export interface NamedFinding extends FindingRow {
  organization_name: string;
  document_name: string;
  document_status: DocumentRow['status'];
  report_number: string | null;
  equipment_name: string | null;
  serial_number: string | null;
}

/** A finding is read by exactly those who may read its report. */
export function findingsOf(actor: Actor): Knex.QueryBuilder {
  return visibleTo(actor, 'findings').join('documents', 'documents.id', 'findings.document_id');
}

export function withNames(query: Knex.QueryBuilder): Knex.QueryBuilder {
  return query
    .join('organizations', 'organizations.id', 'findings.organization_id')
    .joinRaw(
      `join document_revisions as revisions on revisions.document_id = documents.id
        and revisions.revision = coalesce(documents.released_revision, documents.newest_revision)`,
    )
    .leftJoin('equipment', 'equipment.id', 'findings.equipment_id')
    .select('findings.*', 'revisions.report_number', 'equipment.serial_number', {
      organization_name: 'organizations.name',
      document_name: 'documents.name',
      document_status: 'documents.status',
      equipment_name: 'equipment.name',
    });
}

type NamedEntry = EntryRow & { author_name: string | null };

function presentEntry(actor: Actor, row: NamedEntry): FindingEntry {
  return {
    id: row.id,
    step: row.step,
    authorName: isStaff(actor.role) || row.step === 'answer' ? row.author_name : null,
    note: row.note,
    hasPhoto: row.photo_file_key !== null,
    createdAt: row.created_at,
  };
}

function present(row: NamedFinding, entries: FindingEntry[], day: string): Finding {
  const isIssued = ISSUED.includes(row.document_status);
  return {
    id: row.id,
    organizationId: row.organization_id,
    organizationName: row.organization_name,
    documentId: row.document_id,
    documentName: row.document_name,
    reportNumber: row.report_number,
    equipmentId: row.equipment_id,
    equipmentName: row.equipment_name,
    serialNumber: row.serial_number,
    text: row.text,
    severity: row.severity,
    deadline: row.deadline,
    state: row.state,
    isIssued,
    isOverdue: isIssued && row.state === 'open' && row.deadline < day,
    entries,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export async function presentFindings(actor: Actor, rows: NamedFinding[]): Promise<Finding[]> {
  const entries: NamedEntry[] = await table('finding_entries')
    .leftJoin('accounts', 'accounts.id', 'finding_entries.author_id')
    .whereIn(
      'finding_id',
      rows.map(({ id }) => id),
    )
    .orderBy('number')
    .select('finding_entries.*', { author_name: 'accounts.full_name' });
  const day = today();
  return rows.map((row) => {
    const own = entries.filter(({ finding_id }) => finding_id === row.id);
    return present(
      row,
      own.map((entry) => presentEntry(actor, entry)),
      day,
    );
  });
}

export async function getFinding(actor: Actor, id: string): Promise<Finding> {
  const rows: NamedFinding[] = await withNames(findingsOf(actor)).where('findings.id', id);
  const [finding] = await presentFindings(actor, rows);
  if (!finding) throw new Refusal('not_found');
  return finding;
}

/** Takes the report's lock, so that it is not withdrawn, moved or deleted during the change. */
export async function lockFinding(actor: Actor, id: string): Promise<Finding> {
  const row = await table('findings').where({ id }).first('document_id');
  if (row) await lock(`document ${row.document_id}`);
  return getFinding(actor, id);
}
