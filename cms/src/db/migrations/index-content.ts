import type { Knex } from 'knex';

// These tables are worked out from Strapi's, and filled when the server starts.

export async function indexContent(db: Knex): Promise<void> {
  await db.schema.createTable('content_changes', (table) => {
    table.text('model').notNullable();
    table.text('record_id').notNullable();
    table.bigInteger('revision').notNullable().index();
    table.primary(['model', 'record_id']);
  });

  await db.schema.createTable('content_listing', (table) => {
    table.text('model').notNullable();
    table.text('record_id').notNullable();
    table.text('sort_key').notNullable();
    table.text('filters').notNullable();
    table.text('search_text').notNullable();
    table.primary(['model', 'record_id']);
    // It holds all that a list needs, so that only a search reads the long texts.
    table.index(['model', 'sort_key', 'record_id', 'filters'], 'content_listing_in_order');
  });

  await db.schema.createTable('media_uses', (table) => {
    table.text('address').notNullable();
    table.text('model').notNullable();
    table.text('record_id').notNullable().index();
    table.text('title').notNullable();
    table.text('fields').notNullable();
    table.primary(['address', 'model', 'record_id']);
  });
}
