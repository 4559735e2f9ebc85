import type { Knex } from 'knex';

export async function createAccounts(db: Knex): Promise<void> {
  await db.schema.createTable('organizations', (table) => {
    table.text('id').primary();
    table.text('name').notNullable();
    table.text('search_text').notNullable();
    table.text('sort_key').notNullable().index();
    table.text('created_at').notNullable();
    table.text('updated_at').notNullable();
  });

  // Strapi's own `unique` is only a check before the write, which parallel writes all pass.
  await db.raw('create unique index up_users_email_unique on up_users (email)');

  await db.schema.createTable('accounts', (table) => {
    table.text('id').primary();
    table.integer('user_id').notNullable().unique().references('up_users.id').onDelete('cascade');
    table.integer('panel_user_id').references('admin_users.id').onDelete('set null');
    table.text('organization_id').references('organizations.id').index();
    table.text('full_name').notNullable();
    table.text('phone');
    table.text('company_name');
    table.text('language').notNullable();
    table.boolean('is_lead').notNullable();
    table.text('approved_by').references('accounts.id').onDelete('set null');
    table.text('approved_at');
    table.text('totp_secret');
    table.text('totp_enabled_at');
    table.integer('totp_last_step');
    table.text('search_text').notNullable();
    table.text('sort_key').notNullable().index();
    table.text('last_login_at');
    table.text('created_at').notNullable();
    table.text('updated_at').notNullable();
  });

  const ofAccount = (table: Knex.CreateTableBuilder): void => {
    table.text('account_id').notNullable().references('accounts.id').onDelete('cascade').index();
  };

  await db.schema.createTable('sessions', (table) => {
    table.text('id').primary();
    ofAccount(table);
    table.text('token_hash').notNullable().unique();
    table.text('stage').notNullable();
    table.text('address').notNullable();
    table.text('user_agent').notNullable();
    table.text('created_at').notNullable();
    table.text('last_seen_at').notNullable();
    table.text('expires_at').notNullable().index();
  });

  await db.schema.createTable('account_links', (table) => {
    table.text('token_hash').primary();
    ofAccount(table);
    table.text('kind').notNullable();
    table.boolean('is_mailed').notNullable();
    table.text('expires_at').notNullable();
  });

  await db.schema.createTable('recovery_codes', (table) => {
    table.text('code_hash').primary();
    ofAccount(table);
  });
}
