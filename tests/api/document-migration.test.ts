import { expect, onTestFinished, test, vi } from 'vitest';
import { createScratch } from '../../ops/support/scratch';
import { createTestDatabase } from '../harness/database';
import { controlDocuments } from '../../cms/src/db/migrations/control-documents';
import { createAccounts } from '../../cms/src/db/migrations/create-accounts';
import { createDocuments } from '../../cms/src/db/migrations/create-documents';
import { createFoundations } from '../../cms/src/db/migrations/create-foundations';
import { createProjects } from '../../cms/src/db/migrations/create-projects';
import { provideTrigramIndex } from '../../cms/src/db/trigrams';
import { readConfig } from '../../cms/src/runtime/config';
import { setConfig } from '../../cms/src/runtime/current-config';
import { withDatabase } from './support/database';

const THEN = '2026-03-05T09:00:00.000Z';
const stamps = { search_text: '', created_at: THEN, updated_at: THEN };

/** One released and downloaded report and one draft, as format 5 stored them. */
async function storeOldData(db) {
  for (const name of ['up_users', 'admin_users'])
    await db.schema.createTable(name, (table) => (table.increments('id'), table.text('email')));
  for (const migration of [createFoundations, createAccounts, createDocuments]) await migration(db);
  await db('organizations').insert({ ...stamps, id: 'firm', name: 'Örnek', sort_key: '' });
  for (const [index, id] of ['staff', 'reader'].entries()) {
    await db('up_users').insert({ id: index + 1 });
    const organization_id = id === 'reader' ? 'firm' : null;
    await db('accounts').insert({
      ...stamps,
      id,
      user_id: index + 1,
      organization_id,
      full_name: id,
      language: 'tr',
      is_lead: false,
      sort_key: '',
    });
  }
  for (const status of ['final', 'draft']) {
    const isFinal = status === 'final';
    await db('documents').insert({
      ...stamps,
      id: status,
      organization_id: 'firm',
      is_personal: false,
      name: status,
      search_text: `celik ${status}`,
      type: 'report',
      status,
      newest_revision: 1,
      released_revision: isFinal ? 1 : null,
      created_by: 'staff',
    });
    await db('document_revisions').insert({
      document_id: status,
      revision: 1,
      verification_code: status,
      file_key: `key-${status}`,
      released_at: isFinal ? THEN : null,
      created_at: THEN,
    });
  }
  for (const [action, actor_id] of [
    ['released', 'staff'],
    ['downloaded', 'staff'],
    ['downloaded', 'reader'],
    ['downloaded', 'reader'],
    ['downloaded', 'deleted'],
  ])
    await db('audit_events').insert({
      action: `document.${action}`,
      actor_id,
      record_type: 'document',
      record_id: 'final',
      details: '{"revision":1}',
      created_at: THEN,
    });
}

async function expectIndexed(db) {
  const found = db('documents').whereRaw(
    "search_row in (select rowid from documents_trigrams('fin'))",
  );
  expect(await found.pluck('id')).toEqual(['final']);
}

/** A start goes on without the extension, and a later one makes up for it. */
async function expectIndexOncePossible(db) {
  vi.stubGlobal('strapi', { db: { connection: db, inTransaction: () => false } });
  const indexesAfterStart = async () => {
    await provideTrigramIndex();
    return db('pg_indexes').where({ indexname: 'documents_trigrams' });
  };
  // The extension needs this name for a type of its own.
  await db.raw("create type gtrgm as enum ('taken')");
  expect(await indexesAfterStart()).toHaveLength(0);
  await db.raw('drop type gtrgm');
  expect(await indexesAfterStart()).toHaveLength(1);
}

test('documents that were stored before revisions existed are carried along whole', async () => {
  const [scratch, database] = [await createScratch(), await createTestDatabase()];
  onTestFinished(() => Promise.all([scratch.stop(), database?.drop()]));
  setConfig(readConfig({ DATABASE_URL: database?.url }, scratch.folder));

  await withDatabase({ dataDir: scratch.folder, databaseUrl: database?.url }, async (db) => {
    await storeOldData(db);
    const documents = () => db('documents').orderBy('id');
    const revisions = () => db('document_revisions').orderBy('document_id');
    const before = [await documents(), await revisions()];
    for (const migration of [createProjects, controlDocuments]) await db.transaction(migration);

    expect([await documents(), await revisions()]).toMatchObject(before);
    expect(await documents().pluck('released_at')).toEqual([null, THEN]);
    expect(await revisions()).toMatchObject([
      { uploaded_by: 'staff', released_by: null },
      { uploaded_by: 'staff', released_by: 'staff' },
    ]);
    expect(await db('document_reads')).toEqual([
      { account_id: 'reader', document_id: 'final', revision: 1 },
    ]);
    await (database ? expectIndexOncePossible : expectIndexed)(db);
  });
});
