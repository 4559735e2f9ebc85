import type { Knex } from 'knex';

// A content record is several rows of Strapi's, which come and go, so no foreign key can name it.

export async function createEditing(db: Knex): Promise<void> {
  await db.schema.createTable('history_entries', (table) => {
    table.increments('id');
    table.text('list').notNullable();
    table.text('record_id').notNullable();
    table.text('title').notNullable();
    table.text('search_text').notNullable();
    table.text('action').notNullable();
    table.text('source').notNullable();
    table.text('author_id').references('accounts.id').onDelete('set null').index();
    table.text('fields').notNullable();
    table.text('record_updated_at').notNullable();
    table.text('created_at').notNullable();
    table.text('snapshot').notNullable();
    table.index(['record_id', 'id']);
    table.index(['list', 'id']);
    table.index(['action', 'id']);
  });

  await db.schema.createTable('schedules', (table) => {
    table.text('item_id').primary();
    table.text('publish_at');
    table.text('unpublish_at');
    table.text('next_at').notNullable().index();
  });
}
