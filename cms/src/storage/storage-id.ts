import { randomUUID } from 'node:crypto';
import { db } from '../db/database';
import { readStoredValue, writeStoredValue } from '../db/stored-values';
import { StartupError } from '../runtime/startup-error';
import { readNote, writeNote } from './s3/notes';
import { holdsAnyFile, isS3, mediaStore, privateStore } from './stores';

// A database and the bucket that holds its files bear the same id, so either may change its
// address. Data whose files are on disk has none.

/** The name in `stored_values`, and of the object. */
export const STORAGE_ID = 'storage-id';

/** In place of the id while a restore changes both. Every instance sees it, whatever its DATA_DIR. */
export const RESTORING = 'restoring';

const TO_MOVE = 'To move them, back up with the former setting and restore with the new one.';

export async function refuseOtherStorage(id: string | undefined): Promise<void> {
  if (!isS3()) {
    if (id === undefined) return;
    throw new StartupError(`This data keeps its files in S3, but S3_URL is not set. ${TO_MOVE}`);
  }
  const found = await readNote(STORAGE_ID);
  if (found === RESTORING) {
    throw new StartupError(
      'A restore into S3_URL has not finished. If it was interrupted, run "mihenk restore --force FILE" again.',
    );
  }
  if (id === undefined)
    throw new StartupError(`This data keeps its files on disk, but S3_URL is set. ${TO_MOVE}`);
  if (id !== found)
    throw new StartupError(`S3_URL is not the place that holds this data’s files. ${TO_MOVE}`);
}

export async function holdsFiles(): Promise<boolean> {
  return (await holdsAnyFile(privateStore())) || holdsAnyFile(mediaStore());
}

/** A first start may have been cut off after making its tables. No file comes before these rows. */
async function hasBeenUsed(): Promise<boolean> {
  return Boolean((await db()('files').first('id')) ?? (await db()('accounts').first('id')));
}

/** Comes before anything is changed, with the stored format version. */
export async function requireOwnStorage(format: number): Promise<void> {
  const id = format > 0 ? await readStoredValue(STORAGE_ID) : undefined;
  if (id !== undefined || !isS3()) return refuseOtherStorage(id);
  const hasAccounts = format > 0 && (await db().schema.hasTable('accounts'));
  if (hasAccounts && (await hasBeenUsed())) return refuseOtherStorage(id);
  if (!(await holdsFiles())) return;
  throw new StartupError(
    'The database is new, but S3_URL holds the files of other data. Set DATABASE_URL to that data, or S3_URL to an empty bucket or prefix.',
  );
}

/** Ties a new database to its bucket. */
export async function adoptStorage(): Promise<void> {
  if (!isS3() || (await readStoredValue(STORAGE_ID))) return;
  const id = randomUUID();
  await writeNote(STORAGE_ID, id);
  await writeStoredValue(STORAGE_ID, id);
}
