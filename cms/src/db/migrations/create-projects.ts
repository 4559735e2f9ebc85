import type { Knex } from 'knex';
import { isPostgres } from '../database';

function ofOrganization(table: Knex.CreateTableBuilder): void {
  table.text('id').primary();
  table.text('organization_id').notNullable().references('organizations.id');
  table.text('search_text').notNullable();
  table.text('created_at').notNullable();
  table.text('updated_at').notNullable();
}

/** The guard is back before this transaction ends, so nobody else ever finds it missing. */
async function withAuditWritable(db: Knex, work: () => Promise<unknown>): Promise<void> {
  if (isPostgres()) {
    await db.raw('alter table audit_events disable trigger audit_events_append_only');
    await work();
    await db.raw('alter table audit_events enable trigger audit_events_append_only');
    return;
  }
  const [guard] = (await db.raw(
    "select sql from sqlite_master where name = 'audit_events_no_update'",
  )) as [{ sql: string }];
  await db.raw('drop trigger audit_events_no_update');
  await work();
  await db.raw(guard.sql);
}

/** An event keeps its place in a company's activity after its record is deleted or moved. */
async function fileEventsByOrganization(db: Knex): Promise<void> {
  await db.schema.alterTable('audit_events', (table) => {
    table.text('organization_id');
    table.index(['organization_id', 'id']);
  });
  await withAuditWritable(db, () =>
    db.raw(`update audit_events set organization_id = case record_type
        when 'organization' then record_id
        when 'document' then (select organization_id from documents where id = record_id)
        else (select organization_id from accounts where id = record_id) end
      where record_type in ('organization', 'document')
        or action in ('account.approved', 'account.invited', 'account.invitationAccepted')`),
  );
}

export async function createProjects(db: Knex): Promise<void> {
  await fileEventsByOrganization(db);

  await db.schema.alterTable('organizations', (table) => {
    table.text('tax_office');
    table.text('tax_number');
    table.text('address');
    // Apart from `search_text`, by which people and documents are found too.
    table.text('details_search_text').notNullable().defaultTo('');
  });

  await db.schema.createTable('sites', (table) => {
    ofOrganization(table);
    table.text('name').notNullable();
    table.text('address');
    table.text('sort_key').notNullable();
    table.index(['organization_id', 'sort_key', 'id']);
  });

  await db.schema.createTable('contacts', (table) => {
    ofOrganization(table);
    table.text('full_name').notNullable();
    table.text('position');
    table.text('email').index();
    table.text('phone');
    table.text('sort_key').notNullable();
    table.index(['organization_id', 'sort_key', 'id']);
  });

  await db.schema.createTable('projects', (table) => {
    ofOrganization(table);
    table.text('customer_id').references('accounts.id').onDelete('set null').index();
    table.text('code').notNullable();
    // The code folded, since neither database compares Turkish letters without their case.
    table.text('code_key').notNullable().unique();
    table.text('name').notNullable();
    table.text('status').notNullable();
    table.text('start_date');
    table.text('end_date');
    table.text('description');
    table.index(['organization_id', 'created_at', 'id']);
    table.index(['status', 'created_at', 'id']);
    table.index(['created_at', 'id']);
  });

  await db.schema.createTable('jobs', (table) => {
    ofOrganization(table);
    table.text('project_id').notNullable().references('projects.id');
    table.text('site_id').references('sites.id').onDelete('set null').index();
    table.text('title').notNullable();
    table.text('methods').notNullable();
    table.text('state').notNullable();
    table.text('planned_date');
    // The planned date or the last of all days: the databases put nulls at opposite ends.
    table.text('sort_day').notNullable();
    table.text('description');
    table.text('notes');
    table.index(['organization_id', 'sort_day', 'created_at', 'id']);
    table.index(['project_id', 'state']);
    table.index(['state', 'sort_day', 'created_at', 'id']);
    table.index(['sort_day', 'created_at', 'id']);
  });

  await db.schema.createTable('job_assignees', (table) => {
    table.text('job_id').notNullable().references('jobs.id').onDelete('cascade');
    table.text('account_id').notNullable().references('accounts.id').onDelete('cascade');
    table.primary(['job_id', 'account_id']);
    table.index(['account_id', 'job_id']);
  });
}
