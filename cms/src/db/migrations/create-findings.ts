import type { Knex } from 'knex';

export async function createFindings(db: Knex): Promise<void> {
  await db.schema.createTable('findings', (table) => {
    table.text('id').primary();
    table.text('organization_id').notNullable().references('organizations.id');
    table.text('document_id').notNullable().references('documents.id').onDelete('cascade').index();
    table.text('equipment_id').references('equipment.id').onDelete('set null').index();
    table.text('text').notNullable();
    table.text('severity').notNullable();
    table.text('deadline').notNullable();
    table.text('state').notNullable();
    table.text('search_text').notNullable();
    table.text('created_at').notNullable();
    table.text('updated_at').notNullable();
    table.index(['organization_id', 'state']);
    table.index(['state', 'deadline']);
  });

  await db.schema.createTable('finding_entries', (table) => {
    table.text('id').primary();
    table.text('finding_id').notNullable().references('findings.id').onDelete('cascade');
    table.integer('number').notNullable();
    table.text('step').notNullable();
    table.text('author_id').references('accounts.id').onDelete('set null').index();
    table.text('note');
    table.text('photo_file_key');
    table.integer('photo_size');
    table.text('photo_sha256');
    table.text('created_at').notNullable();
    table.unique(['finding_id', 'number']);
  });
}
