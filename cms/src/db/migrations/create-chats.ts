import type { Knex } from 'knex';

export async function createChats(_db: Knex): Promise<void> {}
