import knex from 'knex';
import { expect, onTestFinished, test } from 'vitest';
import { reportFailedCommits } from './report-failed-commits';

async function openDatabase() {
  const db = knex({
    client: 'better-sqlite3',
    connection: { filename: ':memory:' },
    useNullAsDefault: true,
  });
  onTestFinished(() => db.destroy());
  reportFailedCommits(db);
  await db.raw(
    'create table parts (id integer primary key, whole references parts deferrable initially deferred)',
  );
  return db;
}

test('commits and rollbacks work as before, in both styles', async () => {
  const db = await openDatabase();
  const kept = await db.transaction();
  await kept('parts').insert({ id: 1 });
  await kept.commit();
  const undone = await db.transaction();
  await undone('parts').insert({ id: 2 });
  await undone.rollback();
  expect(await db.transaction((trx) => trx('parts').pluck('id'))).toEqual([1]);
});

test('a COMMIT that fails is an error', async () => {
  const trx = await (await openDatabase()).transaction();
  await trx('parts').insert({ id: 1, whole: 2 });
  await expect(trx.commit()).rejects.toThrow('FOREIGN KEY');
});

test('a BEGIN that fails gives no transaction', async () => {
  const db = await openDatabase();
  await db.raw('begin');
  await expect(db.transaction()).rejects.toThrow('within a transaction');
});
