import Database from 'better-sqlite3';

export interface FileLock {
  release(): void;
}

/**
 * Takes a lock that the operating system drops when this process ends, however it ends. Node has
 * no call for that, but SQLite does. The holder must not open the file in any other way: closing
 * it would drop the lock.
 */
export function tryLock(file: string): FileLock | undefined {
  const database = new Database(file, { timeout: 0 });
  try {
    database.pragma('journal_mode = MEMORY');
    database.exec('BEGIN IMMEDIATE');
    return { release: () => void database.close() };
  } catch (error) {
    database.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
