import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { Refusal } from '@mihenk/shared/errors';
import { afterCommit, table, transaction } from '../db/database';
import { fromNow, HOUR, now } from '../db/time';
import type { Upload } from '../http/read-form';
import type { ByteRange } from '../http/send-bytes';
import { logError } from '../runtime/log';
import { fileSweep, removeLoose } from './loose-files';
import { StorageFailure } from './storage-failure';
import { privateStore } from './stores';

export { fileSweep, startFileSweep } from './loose-files';

/**
 * Stores the upload, then runs `record` in a transaction, which must save the key in a column whose
 * name is or ends in `file_key`: that is how a backup finds the file.
 */
export async function keepFile<T>(upload: Upload, record: (key: string) => Promise<T>): Promise<T> {
  const key = randomUUID();
  const listing = { file_key: key, remove_after: fromNow(HOUR) };
  let isRecorded = false;
  await table('loose_files').insert(listing);
  try {
    await privateStore().put(key, upload.path);
    return await transaction(async () => {
      // Otherwise the sweep has been given the file.
      const stillOurs = table('loose_files').where(listing).where('remove_after', '>', fromNow(0));
      if ((await stillOurs.delete()) === 0) throw new Refusal('unavailable');
      const result = await record(key);
      isRecorded = true;
      return result;
    });
  } catch (error) {
    // Bytes whose answer never came may still arrive, so they are left to the sweep.
    if (error instanceof StorageFailure) throw error;
    // A commit can succeed although its answer was lost, and then the file has an owner.
    if (!isRecorded || (await table('loose_files').where({ file_key: key }).first()))
      await removeLoose(key).catch((cause: unknown) => logError('a file awaits the sweep', cause));
    throw error;
  }
}

/** Called in the transaction that drops the file's record. */
export async function discardFile(key: string): Promise<void> {
  await table('loose_files')
    .insert({ file_key: key, remove_after: now() })
    .onConflict('file_key')
    .merge();
  await afterCommit(() => fileSweep.wake());
}

export function readPrivateFile(key: string, range?: ByteRange): Promise<Readable> {
  return privateStore().read(key, range);
}
