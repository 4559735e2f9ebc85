import { expect, onTestFinished, test } from 'vitest';
import { createScratch } from '../../ops/support/scratch';
import { createTestDatabase } from '../harness/database';
import { datePlans } from '../../cms/src/db/migrations/date-plans';
import { readConfig } from '../../cms/src/runtime/config';
import { setConfig } from '../../cms/src/runtime/current-config';
import { withDatabase } from './support/database';

test('stored plans get the day on which they were made in the firm’s time zone', async () => {
  const [scratch, database] = [await createScratch(), await createTestDatabase()];
  onTestFinished(() => Promise.all([scratch.stop(), database?.drop()]));
  setConfig(readConfig({ DATABASE_URL: database?.url }, scratch.folder));

  await withDatabase({ dataDir: scratch.folder, databaseUrl: database?.url }, async (db) => {
    await db.raw('create table job_equipment (job_id text, equipment_id text, created_at text)');
    await db('job_equipment').insert([
      { job_id: 'job', equipment_id: 'crane', created_at: '2026-03-05T20:59:59.999Z' },
      { job_id: 'job', equipment_id: 'tank', created_at: '2026-03-05T21:00:00.000Z' },
    ]);
    await db.transaction(datePlans);
    expect(await db('job_equipment').orderBy('equipment_id').pluck('created_on')).toEqual([
      '2026-03-05',
      '2026-03-06',
    ]);
  });
});
