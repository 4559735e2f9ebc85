import type { Knex } from 'knex';

export async function createProjects(_db: Knex): Promise<void> {}
