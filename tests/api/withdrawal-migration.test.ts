import { expect, onTestFinished, test } from 'vitest';
import { controlDocuments } from '../../cms/src/db/migrations/control-documents';
import { createAccounts } from '../../cms/src/db/migrations/create-accounts';
import { createDocuments } from '../../cms/src/db/migrations/create-documents';
import { createFoundations } from '../../cms/src/db/migrations/create-foundations';
import { createProjects } from '../../cms/src/db/migrations/create-projects';
import { withdrawDocuments } from '../../cms/src/db/migrations/withdraw-documents';
import { readConfig } from '../../cms/src/runtime/config';
import { setConfig } from '../../cms/src/runtime/current-config';
import { createScratch } from '../../ops/support/scratch';
import { createTestDatabase } from '../harness/database';
import { withDatabase } from './support/database';

const onDay = (day) => `2026-03-0${day}T09:00:00.000Z`;
const stamps = { search_text: '', created_at: onDay(1), updated_at: onDay(1) };

/** By report number: what was done on each day. A number releases that revision. */
const LIVES = {
  'R-1': [1, 'suspended', 2],
  'r-1': [1, 2, 'suspended', 'unsuspended', 3, 4],
  'İŞ-2': [1, 'suspended', 'unsuspended', 1, 2],
  'R-3': ['suspended', 'unsuspended', 1, 2],
  'R-4': [1, 2, 'suspended', 'unsuspended'],
  'R-5': ['suspended'],
};

async function storeLife(db, id, steps) {
  const released = steps.findLast(Number.isInteger) ?? null;
  await db('documents').insert({
    ...stamps,
    id,
    organization_id: 'firm',
    is_personal: false,
    name: id,
    type: 'report',
    status: { suspended: 'suspended', unsuspended: 'draft' }[steps.at(-1)] ?? 'final',
    newest_revision: released ?? 1,
    released_revision: released,
  });
  for (let revision = 1; revision <= (released ?? 1); revision += 1) {
    await db('document_revisions').insert({
      document_id: id,
      revision,
      report_number: id,
      verification_code: `${id} ${revision}`,
      created_at: onDay(1),
    });
  }
  for (const [index, step] of steps.entries()) {
    const isRelease = Number.isInteger(step);
    await db('audit_events').insert({
      action: `document.${isRelease ? 'released' : step}`,
      record_type: 'document',
      record_id: id,
      details: JSON.stringify(isRelease ? { revision: step } : {}),
      created_at: onDay(index + 1),
    });
  }
}

test('earlier withdrawals are found in the audit log, and numbers that differ by case are kept', async () => {
  const [scratch, database] = [await createScratch(), await createTestDatabase()];
  onTestFinished(() => Promise.all([scratch.stop(), database?.drop()]));
  setConfig(readConfig({ DATABASE_URL: database?.url }, scratch.folder));

  await withDatabase({ dataDir: scratch.folder, databaseUrl: database?.url }, async (db) => {
    for (const name of ['up_users', 'admin_users'])
      await db.schema.createTable(name, (table) => (table.increments('id'), table.text('email')));
    for (const migration of [
      createFoundations,
      createAccounts,
      createDocuments,
      createProjects,
      controlDocuments,
    ])
      await db.transaction(migration);
    await db('organizations').insert({ ...stamps, id: 'firm', name: 'Örnek', sort_key: '' });
    for (const [id, steps] of Object.entries(LIVES)) await storeLife(db, id, steps);
    await db.transaction(withdrawDocuments);

    const closed = db('document_revisions').whereNotNull('withdrawn_at').orderBy('revision');
    expect(await closed).toMatchObject([
      { document_id: 'R-1', revision: 1, withdrawn_at: onDay(2) },
      { document_id: 'r-1', revision: 2, withdrawn_at: onDay(3) },
    ]);
    expect(await db('documents').whereNotNull('withdrawn_at')).toMatchObject([
      { id: 'R-4', withdrawn_at: onDay(3), former_readers: 'company' },
    ]);
    expect((await db('documents').pluck('number_key')).sort()).toEqual(
      'is-2 r-1 r-1 r-3 r-4 r-5'.split(' '),
    );
  });
});
