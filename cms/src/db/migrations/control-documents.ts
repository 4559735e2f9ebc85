import type { Knex } from 'knex';

export async function controlDocuments(_db: Knex): Promise<void> {}
