import type { Knex } from 'knex';

export async function shareBetweenInstances(_db: Knex): Promise<void> {}
