import type { Knex } from 'knex';
import { isPostgres } from '../database';

/** Knex would copy and drop a SQLite table to give it a foreign key, and the drop cascades. */
const COLUMNS = [
  'documents add column project_id text references projects (id)',
  'documents add column job_id text references jobs (id) on delete set null',
  'documents add column released_at text',
  'document_revisions add column reason text',
  'document_revisions add column uploaded_by text references accounts (id) on delete set null',
  'document_revisions add column released_by text references accounts (id) on delete set null',
];

const INDEXES = [
  // Holds all that decides whether a customer sees a row, so their count reads no table.
  'documents_portal on documents (organization_id, status, released_at, id, is_personal, customer_id, released_revision)',
  'documents_status on documents (status, created_at, id)',
  'documents_project on documents (project_id, created_at, id)',
  'documents_job on documents (job_id) where job_id is not null',
  "documents_awaiting on documents (created_at, id) where status = 'draft' or newest_revision > released_revision",
  'document_revisions_released on document_revisions (revision, released_at)',
  'document_revisions_uploader on document_revisions (uploaded_by)',
  'document_revisions_releaser on document_revisions (released_by)',
];

async function carryRowsAlong(db: Knex): Promise<void> {
  await db.raw(`update documents set released_at = (
    select released_at from document_revisions
    where document_id = documents.id and revision = documents.released_revision)`);
  await db.raw(`update document_revisions set
    uploaded_by = (select created_by from documents where id = document_id),
    released_by = (
      select max(accounts.id) from audit_events join accounts on accounts.id = actor_id
      where record_id = document_id and action = 'document.released')`);
  // What a customer has downloaded before is not new to them.
  await db.raw(`insert into document_reads (account_id, document_id, revision)
    select distinct accounts.id, documents.id, documents.released_revision
    from audit_events
    join accounts on accounts.id = actor_id and accounts.organization_id is not null
    join documents on documents.id = record_id and documents.released_revision is not null
    where action = 'document.downloaded'`);
}

/**
 * FTS5 points at rows by number. A table's own row numbers may change in a `vacuum`, so
 * `search_row` holds one that does not.
 */
async function indexTrigramsOnSqlite(db: Knex): Promise<void> {
  const add = `insert into documents_trigrams (rowid, search_text)
    select search_row, search_text from documents where id = new.id;`;
  const drop = `insert into documents_trigrams (documents_trigrams, rowid, search_text)
    values ('delete', old.search_row, old.search_text);`;
  for (const statement of [
    'alter table documents add column search_row integer',
    'update documents set search_row = rowid',
    'create unique index documents_search_row on documents (search_row)',
    `create virtual table documents_trigrams using fts5 (search_text, content = documents,
      content_rowid = search_row, tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0)`,
    "insert into documents_trigrams (documents_trigrams) values ('rebuild')",
    `create trigger documents_trigrams_insert after insert on documents begin
      update documents set search_row = coalesce((select max(search_row) from documents), 0) + 1
      where id = new.id and search_row is null; ${add} end`,
    `create trigger documents_trigrams_update after update of search_text on documents begin ${drop} ${add} end`,
    `create trigger documents_trigrams_delete after delete on documents begin ${drop} end`,
  ]) {
    await db.raw(statement);
  }
}

export async function controlDocuments(db: Knex): Promise<void> {
  for (const column of COLUMNS) await db.raw(`alter table ${column}`);
  await db.schema.createTable('document_reads', (table) => {
    table.text('account_id').notNullable().references('accounts.id').onDelete('cascade');
    table.text('document_id').notNullable().references('documents.id').onDelete('cascade').index();
    table.integer('revision').notNullable();
    table.primary(['account_id', 'document_id']);
  });
  await carryRowsAlong(db);
  for (const index of INDEXES) await db.raw(`create index ${index}`);
  // PostgreSQL's index needs an extension that may only be allowed later, so each start sees to it.
  if (!isPostgres()) await indexTrigramsOnSqlite(db);
}
