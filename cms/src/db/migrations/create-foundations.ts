import type { Knex } from 'knex';
import { isPostgres } from '../database';

async function makeAuditAppendOnly(db: Knex): Promise<void> {
  const reason = 'the audit log is append-only';
  if (isPostgres()) {
    await db.raw(
      `create function refuse_audit_change() returns trigger language plpgsql as $$ begin raise exception '${reason}'; end $$`,
    );
    await db.raw(
      'create trigger audit_events_append_only before update or delete or truncate on audit_events execute function refuse_audit_change()',
    );
    return;
  }
  for (const change of ['update', 'delete']) {
    await db.raw(
      `create trigger audit_events_no_${change} before ${change} on audit_events begin select raise(abort, '${reason}'); end`,
    );
  }
}

export async function createFoundations(db: Knex): Promise<void> {
  await db.schema.createTable('stored_values', (table) => {
    table.text('name').primary();
    table.text('value').notNullable();
  });

  await db.schema.createTable('content_revision', (table) => {
    table.bigInteger('revision').notNullable();
  });
  await db('content_revision').insert({ revision: 0 });

  // No foreign keys: an event outlives the people and records that it names.
  await db.schema.createTable('audit_events', (table) => {
    table.bigIncrements('id');
    table.text('action').notNullable();
    table.text('actor_id');
    table.text('record_type').notNullable();
    table.text('record_id').notNullable();
    table.text('details').notNullable();
    table.text('created_at').notNullable().index();
    table.index(['actor_id', 'id']);
    table.index(['record_id', 'id']);
    table.index(['action', 'id']);
  });
  await makeAuditAppendOnly(db);

  await db.schema.createTable('outbox_mails', (table) => {
    table.text('id').primary();
    table.text('recipient').notNullable();
    table.text('subject').notNullable();
    table.text('encrypted_body');
    table.text('state').notNullable();
    table.integer('attempts').notNullable();
    table.text('reason');
    table.text('search_text').notNullable();
    table.text('next_attempt_at').index();
    table.text('expires_at');
    table.text('sent_at');
    table.text('created_at').notNullable().index();
  });

  await db.schema.createTable('loose_files', (table) => {
    table.text('file_key').primary();
    table.text('remove_after').notNullable();
  });
}
