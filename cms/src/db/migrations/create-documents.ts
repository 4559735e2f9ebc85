import type { Knex } from 'knex';

export async function createDocuments(db: Knex): Promise<void> {
  await db.schema.createTable('documents', (table) => {
    table.text('id').primary();
    table.text('organization_id').notNullable().references('organizations.id');
    table.text('customer_id').references('accounts.id').onDelete('set null').index();
    // Outlives `customer_id`, so that deleting its reader does not open a document to the company.
    table.boolean('is_personal').notNullable();
    table.text('name').notNullable();
    table.text('description');
    table.text('type').notNullable();
    table.text('method');
    table.text('status').notNullable();
    table.integer('newest_revision').notNullable();
    table.integer('released_revision');
    table.text('search_text').notNullable();
    table.text('created_by').references('accounts.id').onDelete('set null').index();
    table.text('created_at').notNullable();
    table.text('updated_at').notNullable();
    table.index(['organization_id', 'created_at', 'id']);
    table.index(['created_at', 'id']);
  });

  await db.schema.createTable('document_revisions', (table) => {
    table.text('document_id').notNullable().references('documents.id').onDelete('cascade');
    table.integer('revision').notNullable();
    table.text('report_number');
    table.text('verification_code').notNullable().unique();
    table.text('file_key');
    table.text('file_name');
    table.bigInteger('file_size');
    table.text('mime_type');
    table.text('sha256');
    table.text('released_at');
    table.text('created_at').notNullable();
    table.primary(['document_id', 'revision']);
    table.unique(['report_number', 'revision']);
  });
}
