import { table } from './database';

declare module 'knex/types/tables' {
  interface Tables {
    stored_values: { name: string; value: string };
  }
}

/** Single facts about the installation, such as its format version. */
export async function readStoredValue(name: string): Promise<string | undefined> {
  return (await table('stored_values').where({ name }).first())?.value;
}

export async function writeStoredValue(name: string, value: string): Promise<void> {
  await table('stored_values').insert({ name, value }).onConflict('name').merge();
}
