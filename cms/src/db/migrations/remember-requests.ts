import type { Knex } from 'knex';

export async function rememberRequests(db: Knex): Promise<void> {
  await db.schema.createTable('idempotency_keys', (table) => {
    table.text('hash').primary();
    table.text('record_id').notNullable();
    table.text('created_at').notNullable().index();
  });
}
