import type { Knex } from 'knex';
import { isPostgres } from '../database';

export async function shareBetweenInstances(db: Knex): Promise<void> {
  // The columns, in this order, are those that rate-limiter-flexible writes.
  await db.schema.createTable('rate_limits', (table) => {
    table.text('key').primary();
    table.integer('points').notNullable();
    table.bigInteger('expire');
  });
  // A count is not worth waiting for the disk, and may be lost if the database crashes.
  if (isPostgres()) await db.raw('alter table rate_limits set unlogged');

  await db.schema.createTable('previews', (table) => {
    table.text('id').primary();
    table.text('item').notNullable();
    table.text('expires_at').notNullable();
  });
}
