import type { Knex } from 'knex';

export async function createRequests(db: Knex): Promise<void> {
  await db.schema.createTable('requests', (table) => {
    table.text('id').primary();
    table.text('reference').notNullable().unique();
    table.text('submission_hash').notNullable().unique();
    table.text('kind').notNullable();
    table.text('state').notNullable();
    table.text('name').notNullable();
    table.text('company_name');
    table.text('email').notNullable().index();
    table.text('phone');
    table.text('subject');
    table.text('message').notNullable();
    table.text('additional_notes');
    table.text('services').notNullable();
    table.text('urgency').notNullable();
    table.text('preferred_contact_method').notNullable();
    table.text('language').notNullable();
    table.text('privacy_version');
    table.text('search_text').notNullable();
    table.text('created_at').notNullable();
    table.text('updated_at').notNullable();
    table.index(['created_at', 'id']);
    table.index(['state', 'created_at', 'id']);
  });
}
