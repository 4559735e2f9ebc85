import type { Knex } from 'knex';

export async function createInbox(_db: Knex): Promise<void> {}
