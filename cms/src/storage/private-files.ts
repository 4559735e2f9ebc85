import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { Refusal } from '@mihenk/shared/errors';
import { afterCommit, table, transaction } from '../db/database';
import { fromNow, HOUR, now, SECOND } from '../db/time';
import type { Upload } from '../http/read-form';
import type { ByteRange } from '../http/send-bytes';
import { Worker } from '../runtime/worker';
import { disk } from './disk';
import { areFilesHeld } from './file-hold';

/**
 * Files and records cannot commit together. So a file is stored before its record and removed
 * after it, and for as long as no record owns it, it is listed here. A crash at any point then
 * leaves no record without its file, and no file that the sweep does not find.
 */
declare module 'knex/types/tables' {
  interface Tables {
    loose_files: { file_key: string; remove_after: string };
  }
}

async function removeLoose(key: string): Promise<void> {
  await disk.remove(key);
  await table('loose_files').where({ file_key: key }).delete();
}

let afterHold: NodeJS.Timeout | undefined;

export const fileSweep: Worker = new Worker('file sweep', HOUR, async () => {
  const loose = await table('loose_files').where('remove_after', '<=', now());
  if (loose.length > 0 && (await areFilesHeld())) {
    clearTimeout(afterHold);
    afterHold = setTimeout(() => fileSweep.wake(), 2 * SECOND).unref();
    return;
  }
  for (const { file_key } of loose) await removeLoose(file_key);
});

/** A start also condemns what another instance is storing just then, which `keepFile` notices. */
export async function startFileSweep(): Promise<void> {
  await table('loose_files').update({ remove_after: now() });
  await fileSweep.start();
}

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
    await disk.put(key, upload.path);
    return await transaction(async () => {
      if ((await table('loose_files').where(listing).delete()) === 0)
        throw new Refusal('unavailable');
      const result = await record(key);
      isRecorded = true;
      return result;
    });
  } catch (error) {
    // A commit can succeed although its answer was lost, and then the file has an owner.
    if (!isRecorded || (await table('loose_files').where({ file_key: key }).first()))
      await removeLoose(key);
    throw error;
  }
}

/** Called in the transaction that drops the file's record. */
export async function discardFile(key: string): Promise<void> {
  await table('loose_files').insert({ file_key: key, remove_after: now() });
  await afterCommit(() => fileSweep.wake());
}

export function readPrivateFile(key: string, range?: ByteRange): Promise<Readable> {
  return disk.read(key, range);
}
