import { fold } from '@mihenk/shared/text/fold';
import type { Knex } from 'knex';

const REFERENCE_IN_SUBJECT = /^[^:]* ([2-9A-Z]{5}-[2-9A-Z]{5}):/;

async function growRequests(db: Knex): Promise<void> {
  // In plain SQL, because Knex rebuilds a SQLite table to add a foreign key to it.
  for (const [column, target] of Object.entries({
    owner_id: 'accounts',
    account_id: 'accounts',
    organization_id: 'organizations',
    site_id: 'sites',
    project_id: 'projects',
  })) {
    await db.raw('alter table requests add column ?? text references ?? (id) on delete set null', [
      column,
      target,
    ]);
  }
  await db.raw('alter table requests add column wished_date text');
  await db.raw("alter table requests add column last_activity_at text not null default ''");
  await db('requests').update({ last_activity_at: db.ref('updated_at') });
  await db('requests')
    .where('phone', 'like', '+90%')
    .update({ search_text: db.raw("search_text || ' 0' || substr(phone, 4)") });
  for (const services of await db('requests').distinct().pluck('services')) {
    const named = JSON.parse(services) as { name: { tr: string; en: string } }[];
    const names = named.map(({ name }) => ` ${fold(`${name.tr} ${name.en}`)}`).join('');
    await db('requests')
      .where({ services })
      .update({ search_text: db.raw('search_text || ?', [names]) });
  }
  await db.schema.alterTable('requests', (table) => {
    table.index(['owner_id', 'created_at', 'id']);
    table.index(['organization_id', 'created_at', 'id']);
    table.index(['state', 'urgency', 'owner_id']);
    table.index('account_id');
    table.index('site_id');
    table.index('project_id');
    table.index('last_activity_at');
  });
}

/** A notice of a request repeats it, and must go when the request does. */
async function tieMailToRecords(db: Knex): Promise<void> {
  await db.schema.alterTable('outbox_mails', (table) => {
    table.text('about_id').index();
    table.index('recipient');
  });
  const mails: { id: string; subject: string }[] = await db('outbox_mails').select('id', 'subject');
  for (const { id, subject } of mails) {
    const reference = REFERENCE_IN_SUBJECT.exec(subject)?.[1];
    if (!reference) continue;
    await db('outbox_mails')
      .where({ id })
      .update({ about_id: db.raw('(select id from requests where reference = ?)', [reference]) });
  }
}

export async function createInbox(db: Knex): Promise<void> {
  await growRequests(db);
  await tieMailToRecords(db);
  await db.raw('alter table accounts add column privacy_version text');

  await db.schema.createTable('request_entries', (table) => {
    table.increments('id');
    table.text('request_id').notNullable().references('requests.id').onDelete('cascade');
    table.text('kind').notNullable();
    table.text('author_id').references('accounts.id').onDelete('set null').index();
    table.text('text');
    table.text('state');
    table.text('owner_id').references('accounts.id').onDelete('set null').index();
    table.text('mail_id').references('outbox_mails.id').onDelete('set null').index();
    table.text('submission_hash').unique();
    table.text('created_at').notNullable();
    table.index(['request_id', 'id']);
  });

  // It outlives its request or chat, so that erasure can still find what was copied from them.
  await db.schema.createTable('conversions', (table) => {
    table.text('id').primary();
    table.text('source_id').unique();
    table.text('email').notNullable().index();
    table.text('organization_id').references('organizations.id').onDelete('set null').index();
    table.text('project_id').references('projects.id').onDelete('set null').index();
    table.text('job_id').references('jobs.id').onDelete('set null').index();
    table.text('copies').notNullable();
    table.text('created_by').references('accounts.id').onDelete('set null').index();
    table.text('created_at').notNullable();
  });
}
