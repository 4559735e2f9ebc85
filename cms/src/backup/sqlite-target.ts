import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { dataPath } from '../runtime/current-config';
import { holdFilesOnSqlite } from '../storage/file-hold';
import { connect } from './connect';
import type { Target } from './target';

/** Builds a new file, so the old one may be damaged beyond opening. */
export async function openSqliteTarget(scratch: string): Promise<Target> {
  const release = holdFilesOnSqlite();
  const file = path.join(scratch, 'database');
  const database = connect(scratch, file);
  // This has no effect within a transaction.
  await database.connection.raw('pragma foreign_keys = off');
  const trx = await database.connection.transaction();

  return {
    database,
    trx,
    withoutForeignKeys: (work) => work(),
    async setLastNumber(table, { last }): Promise<void> {
      await trx('sqlite_sequence').where({ name: table }).delete();
      await trx.raw('insert into sqlite_sequence values (?, cast(? as integer))', [
        table,
        last ?? 0,
      ]);
    },
    async prepare(): Promise<void> {
      await trx.commit();
      await trx.executionPromise;
      // Closing would pass over a disk that is too full to take the log into the file.
      await database.connection.raw('pragma wal_checkpoint(truncate)');
      await database.destroy();
    },
    async commit(): Promise<void> {
      for (const ending of ['-wal', '-shm'])
        await rm(dataPath('database') + ending, { force: true });
      await rename(file, dataPath('database'));
    },
    async close(): Promise<void> {
      if (!trx.isCompleted()) await trx.rollback();
      await database.destroy();
      release();
    },
  };
}
