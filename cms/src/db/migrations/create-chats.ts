import type { Knex } from 'knex';

export async function createChats(db: Knex): Promise<void> {
  await db.schema.createTable('chats', (table) => {
    table.text('id').primary();
    table.text('start_hash').unique();
    table.text('name').notNullable();
    table.text('email').notNullable().index();
    table.text('phone');
    table.text('language').notNullable();
    table.text('privacy_version');
    table.text('state').notNullable();
    table.integer('last_number').notNullable();
    table.text('last_sender');
    table.text('last_text');
    table.integer('read_by_visitor').notNullable();
    table.integer('read_by_staff').notNullable();
    table.integer('unread_count').notNullable().index();
    table.integer('mailed_number').notNullable();
    table.text('reply_mail_at').index();
    table.text('staff_mail_at').index();
    table.text('search_text').notNullable();
    table.text('created_at').notNullable();
    table.text('active_at').notNullable();
    table.index(['active_at', 'id']);
    table.index(['state', 'active_at', 'id']);
    table.index(['state', 'last_sender']);
  });

  await db.schema.createTable('chat_messages', (table) => {
    table.text('chat_id').notNullable().references('chats.id').onDelete('cascade');
    table.integer('number').notNullable();
    table.text('sender').notNullable();
    table.text('author_id').references('accounts.id').onDelete('set null').index();
    table.text('text').notNullable();
    table.text('idempotency_key');
    table.text('created_at').notNullable();
    table.primary(['chat_id', 'number']);
    table.unique(['chat_id', 'sender', 'idempotency_key']);
  });

  await db.schema.createTable('chat_secrets', (table) => {
    table.text('secret_hash').primary();
    table.text('chat_id').notNullable().references('chats.id').onDelete('cascade').index();
    table.text('kind').notNullable();
    table.text('expires_at').notNullable().index();
  });

  await db.schema.createTable('available_staff', (table) => {
    table.text('account_id').primary().references('accounts.id').onDelete('cascade');
  });

  await db.schema.createTable('saved_replies', (table) => {
    table.text('id').primary();
    table.text('title').notNullable();
    table.text('folded_title').notNullable().unique();
    table.text('text').notNullable();
    table.text('search_text').notNullable();
    table.text('sort_key').notNullable().index();
    table.text('updated_at').notNullable();
  });
}
