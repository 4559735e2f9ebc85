import { fold } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';

const COLUMNS = [
  'documents add column withdrawn_at text',
  'documents add column withdrawal_reason text',
  'documents add column former_readers text',
  'documents add column is_name_hidden boolean not null default false',
  'documents add column number_key text',
  'documents add column is_number_passed_on boolean not null default false',
  'document_revisions add column withdrawn_at text',
  'document_revisions add column withdrawal_reason text',
];

const ROWS_AT_A_TIME = 1000;

async function markWithdrawn(db: Knex): Promise<void> {
  await db.raw(`update documents set
    former_readers = case when is_personal then coalesce(customer_id, 'nobody') else 'company' end,
    withdrawn_at = coalesce(
      (select max(created_at) from audit_events
        where record_id = documents.id and action = 'document.suspended'),
      updated_at)
    where status in ('draft', 'suspended') and released_revision is not null`);
}

/** Only the audit log knows that a revision was withdrawn when its correction was released. */
async function closeReplacedRevisions(db: Knex): Promise<void> {
  const events = await db('audit_events')
    .select('record_id', 'action', 'details', 'created_at')
    .whereIn('action', ['document.suspended', 'document.released'])
    .whereIn('record_id', db('documents').where('released_revision', '>', 1).select('id'))
    .orderBy(['record_id', 'id']);

  let last: { id: string; revision: number; withdrawnAt?: string } | undefined;
  for (const { record_id: id, action, details, created_at } of events) {
    if (last?.id !== id) last = undefined;
    if (action === 'document.suspended') {
      if (last) last.withdrawnAt ??= created_at;
      continue;
    }
    const { revision } = JSON.parse(details) as { revision: number };
    if (last?.withdrawnAt && revision > last.revision) {
      await db.raw(
        'update document_revisions set withdrawn_at = ? where document_id = ? and revision = ?',
        [last.withdrawnAt, id, last.revision],
      );
    }
    last = { id, revision };
  }
}

/** Numbers that differ only in their letter case stay as they are, so the key is not unique. */
async function foldNumbers(db: Knex): Promise<void> {
  for (let after = ''; ;) {
    const rows = await db('document_revisions')
      .select('document_id', 'report_number')
      .where('revision', 1)
      .whereNotNull('report_number')
      .where('document_id', '>', after)
      .orderBy('document_id')
      .limit(ROWS_AT_A_TIME);
    if (rows.length === 0) return;
    for (const { document_id, report_number } of rows) {
      await db.raw('update documents set number_key = ? where id = ?', [
        fold(String(report_number)),
        document_id,
      ]);
      after = document_id;
    }
  }
}

export async function withdrawDocuments(db: Knex): Promise<void> {
  for (const column of COLUMNS) await db.raw(`alter table ${column}`);
  await markWithdrawn(db);
  await closeReplacedRevisions(db);
  await foldNumbers(db);
  await db.raw('create index documents_number on documents (number_key)');
  await db.schema.alterTable('document_revisions', (table) =>
    table.dropUnique(['report_number', 'revision']),
  );
}
