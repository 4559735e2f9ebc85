import type { Database } from '@strapi/database';
import type { Knex } from 'knex';
import { MIGRATIONS } from '../db/migrations';
import type { Column, Manifest, Table } from './manifest';

type StrapiTables = Parameters<Database['schema']['builder']['createTables']>[0];

const ADD: Record<Column['kind'], (table: Knex.TableBuilder, name: string) => unknown> = {
  serial: (table, name) => table.increments(name),
  integer: (table, name) => table.bigInteger(name),
  float: (table, name) => table.double(name),
  boolean: (table, name) => table.boolean(name),
  instant: (table, name) => table.datetime(name, { useTz: false }),
  json: (table, name) => table.json(name),
  bytes: (table, name) => table.binary(name),
  text: (table, name) => table.text(name),
};

/** Strapi's bookkeeping, and what its schema sync left behind, is in no description but the backup's. */
async function addWhatIsLeft(trx: Knex.Transaction, { name, columns }: Table): Promise<void> {
  const exists = await trx.schema.hasTable(name);
  const present = exists ? await trx(name).columnInfo() : {};
  const absent = columns.filter((column) => !Object.hasOwn(present, column.name));
  if (absent.length === 0) return;
  await trx.schema[exists ? 'alterTable' : 'createTable'](name, (table) => {
    for (const column of absent) ADD[column.kind](table, column.name);
  });
}

/**
 * Makes the empty tables as the release that wrote the backup would have on this database, with
 * their indexes and triggers. An older format is then upgraded by a start, like any other data.
 */
export async function createTables(
  database: Database,
  trx: Knex.Transaction,
  { strapiTables, format, tables }: Manifest,
): Promise<void> {
  await database.schema.builder.createTables(strapiTables as unknown as StrapiTables, trx);
  for (const migration of MIGRATIONS.slice(0, format)) await migration(trx);
  for (const table of tables) {
    await addWhatIsLeft(trx, table);
    // Only a migration's own first rows: the audit log refuses even a `delete` that finds nothing.
    if (await trx(table.name).first()) await trx(table.name).delete();
  }
}
