import type { Knex } from 'knex';

export async function createFindings(_db: Knex): Promise<void> {}
