import type { Knex } from 'knex';

export async function createEquipment(_db: Knex): Promise<void> {}
