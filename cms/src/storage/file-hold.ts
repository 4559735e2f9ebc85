import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Client } from 'pg';
import { db, isPostgres } from '../db/database';
import { dataPath } from '../runtime/current-config';
import { StartupError } from '../runtime/startup-error';

// A backup takes this hold and then its snapshot, while the sweep reads what is loose and then
// looks for the hold. So whatever the sweep removes has no record in any backup that is under way.
// The hold is a lock, which ends with its process: an advisory one, or SQLite's on an empty file.

const WAIT_MS = 2000;
const TAKEN = 'A backup or a restore of this data is running. Wait until it has ended.';

function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY';
}

/** Gives the function that ends the hold. */
export function holdFilesOnSqlite(): () => void {
  const lock = new Database(dataPath('fileHold'), { timeout: WAIT_MS });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
    return () => void lock.close();
  } catch (error) {
    lock.close();
    throw isBusy(error) ? new StartupError(TAKEN) : error;
  }
}

/** Lasts as long as the connection. */
export async function holdFilesOnPostgres(client: Client): Promise<void> {
  await client
    .query(`set local lock_timeout = ${WAIT_MS}; select pg_advisory_lock(hashtext('file hold'))`)
    .catch((error: { code?: string }) => {
      throw error.code === '55P03' ? new StartupError(TAKEN) : error;
    });
}

export async function areFilesHeld(): Promise<boolean> {
  if (isPostgres()) {
    const { rows } = await db().raw<{ rows: { free: boolean }[] }>(
      "select pg_try_advisory_xact_lock_shared(hashtext('file hold')) as free",
    );
    return !rows[0]?.free;
  }
  if (!existsSync(dataPath('fileHold'))) return false;
  const lock = new Database(dataPath('fileHold'), { readonly: true, timeout: 0 });
  try {
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  } finally {
    lock.close();
  }
}
