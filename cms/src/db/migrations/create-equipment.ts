import { randomUUID } from 'node:crypto';
import { fold } from '@mihenk/shared/text/fold';
import { sortKey } from '@mihenk/shared/text/sort-key';
import type { Knex } from 'knex';

const FIRST_TYPES: [name: string, nameEn: string, intervalMonths: number | null][] = [
  ['Kaldırma Ekipmanı', 'Lifting Equipment', 12],
  ['Basınçlı Kap', 'Pressure Vessel', 12],
  ['Kazan', 'Boiler', 12],
  ['İskele', 'Scaffold', 6],
  ['Elektrik Tesisatı', 'Electrical Installation', 12],
  ['Yangın Tesisatı', 'Fire Protection System', 12],
  ['Ölçüm Cihazı (Kalibrasyon)', 'Measuring Instrument (Calibration)', null],
];

async function createTypes(db: Knex): Promise<void> {
  await db.schema.createTable('equipment_types', (table) => {
    table.text('id').primary();
    table.text('name').notNullable();
    table.text('name_key').notNullable().unique();
    table.text('name_en');
    table.integer('interval_months');
    table.text('search_text').notNullable();
    table.text('sort_key').notNullable();
    table.text('created_at').notNullable();
    table.text('updated_at').notNullable();
  });
  const createdAt = new Date().toISOString();
  await db<Record<string, unknown>>('equipment_types' as string).insert(
    FIRST_TYPES.map(([name, nameEn, intervalMonths]) => ({
      id: randomUUID(),
      name,
      name_key: fold(name),
      name_en: nameEn,
      interval_months: intervalMonths,
      search_text: fold(`${name} ${nameEn}`),
      sort_key: sortKey(name),
      created_at: createdAt,
      updated_at: createdAt,
    })),
  );
}

function ofItem(table: Knex.CreateTableBuilder): Knex.ReferencingColumnBuilder {
  return table.text('equipment_id').notNullable().references('equipment.id').onDelete('cascade');
}

export async function createEquipment(db: Knex): Promise<void> {
  await createTypes(db);

  await db.schema.createTable('equipment', (table) => {
    table.text('id').primary();
    table.text('organization_id').notNullable().references('organizations.id');
    table.text('site_id').references('sites.id').index();
    table.text('type_id').references('equipment_types.id').index();
    table.text('name').notNullable();
    table.text('serial_number');
    // The number folded, since neither database compares Turkish letters without their case.
    table.text('serial_key');
    table.text('maker');
    table.integer('year');
    table.text('capacity');
    table.integer('interval_months');
    table.text('status').notNullable();
    table.text('label_code').notNullable().unique();
    table.text('entered_last_date');
    table.text('entered_due_date');
    table.text('entered_on').notNullable();
    table.text('last_inspection_date');
    table.text('next_due_date');
    // The due date or one of the last of all days: the databases put nulls at opposite ends.
    table.text('sort_day').notNullable();
    table.text('result');
    table.text('document_id').references('documents.id');
    table.text('search_text').notNullable();
    table.text('sort_key').notNullable();
    table.text('created_at').notNullable();
    table.text('updated_at').notNullable();
    table.unique(['organization_id', 'serial_key']);
    // These two hold all that a summary counts by, so it reads no table.
    table.index(['organization_id', 'sort_day', 'id', 'status', 'result'], 'equipment_own_due');
    table.index(['sort_day', 'id', 'status', 'result'], 'equipment_due');
    table.index(['organization_id', 'sort_key', 'id']);
    table.index(['sort_key', 'id']);
  });
  await db.raw(
    'create index equipment_report on equipment (document_id) where document_id is not null',
  );

  await db.schema.createTable('inspections', (table) => {
    table.text('document_id').notNullable();
    table.integer('revision').notNullable();
    ofItem(table).index();
    table.text('result').notNullable();
    table.text('inspection_date').notNullable();
    table.text('next_due_date');
    table.boolean('is_added_later').notNullable();
    table.primary(['document_id', 'revision', 'equipment_id']);
    table
      .foreign(['document_id', 'revision'])
      .references(['document_id', 'revision'])
      .inTable('document_revisions')
      .onDelete('cascade');
  });

  await db.schema.createTable('request_equipment', (table) => {
    table.text('request_id').notNullable().references('requests.id').onDelete('cascade');
    ofItem(table).index();
    table.primary(['request_id', 'equipment_id']);
  });

  await db.schema.createTable('job_equipment', (table) => {
    table.text('job_id').notNullable().references('jobs.id').onDelete('cascade');
    ofItem(table).index();
    table.text('created_at').notNullable();
    table.primary(['job_id', 'equipment_id']);
  });

  await db.schema.createTable('equipment_reminders', (table) => {
    ofItem(table);
    table.text('due_date').notNullable();
    table.integer('stage').notNullable();
    table.primary(['equipment_id', 'due_date']);
  });

  await db.schema.createTable('reminder_opt_outs', (table) => {
    table.text('account_id').primary().references('accounts.id').onDelete('cascade');
  });
}
