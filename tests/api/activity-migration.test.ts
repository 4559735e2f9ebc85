import { expect, onTestFinished, test } from 'vitest';
import { createScratch } from '../../ops/support/scratch';
import { createTestDatabase } from '../harness/database';
import { createAccounts } from '../../cms/src/db/migrations/create-accounts';
import { createDocuments } from '../../cms/src/db/migrations/create-documents';
import { createFoundations } from '../../cms/src/db/migrations/create-foundations';
import { createProjects } from '../../cms/src/db/migrations/create-projects';
import { readConfig } from '../../cms/src/runtime/config';
import { setConfig } from '../../cms/src/runtime/current-config';
import { withDatabase } from './support/database';

const created_at = '2026-03-05T09:00:00.000Z';
const stamps = { search_text: '', created_at, updated_at: created_at };

test('events from before projects existed join their organization’s activity', async () => {
  const [scratch, database] = [await createScratch(), await createTestDatabase()];
  onTestFinished(() => Promise.all([scratch.stop(), database?.drop()]));
  setConfig(readConfig({ DATABASE_URL: database?.url }, scratch.folder));

  await withDatabase({ dataDir: scratch.folder, databaseUrl: database?.url }, async (db) => {
    for (const name of ['up_users', 'admin_users'])
      await db.schema.createTable(name, (table) => (table.increments('id'), table.text('email')));
    for (const migration of [createFoundations, createAccounts, createDocuments])
      await migration(db);
    const owned = { ...stamps, organization_id: 'organization' };
    await db('organizations').insert({
      ...stamps,
      id: 'organization',
      name: 'Örnek',
      sort_key: '',
    });
    await db('up_users').insert({ id: 1 });
    await db('accounts').insert({
      ...owned,
      id: 'account',
      user_id: 1,
      full_name: 'Örnek',
      language: 'tr',
      is_lead: false,
      sort_key: '',
    });
    await db('documents').insert({
      ...owned,
      id: 'document',
      is_personal: false,
      name: 'Örnek',
      type: 'report',
      status: 'draft',
      newest_revision: 1,
    });
    const activity = ['organization.created', 'account.approved', 'document.created'];
    for (const action of [...activity, 'account.signedIn', 'content.created']) {
      const [type] = action.split('.');
      await db('audit_events').insert({
        action,
        record_type: type,
        record_id: type,
        details: '{}',
        created_at,
      });
    }
    const before = await db('audit_events').orderBy('id');
    await db.transaction(createProjects);

    const events = () => db('audit_events').orderBy('id');
    expect(await events()).toMatchObject(before);
    expect(await events().where({ organization_id: 'organization' }).pluck('action')).toEqual(
      activity,
    );
    await expect(db('audit_events').update({ actor_id: null })).rejects.toThrow('append-only');
  });
});
