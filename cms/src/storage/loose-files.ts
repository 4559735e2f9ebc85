import { SERVER } from '@mihenk/shared/urls';
import { db, table } from '../db/database';
import { MINUTE, now, SECOND } from '../db/time';
import { isOnlyInstance } from '../instances/agreement';
import { Worker } from '../runtime/worker';
import { areFilesHeld } from './file-hold';
import { mediaStore, privateStore } from './stores';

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

/** Before the name of a media file in the list. Any other key is a private file's. */
export const LOOSE_MEDIA = 'media/';

/** Media is also listed while it is being replaced, and then has its owner all along. */
async function isOwnedMedia(name: string): Promise<boolean> {
  const url = `${SERVER.uploads}/${name}`;
  const owners = db()('files')
    .where({ url })
    .orWhereRaw('cast(formats as text) like ?', [`%"${url}"%`]);
  return (await owners.first('id')) !== undefined;
}

export async function removeLoose(key: string): Promise<void> {
  if (key.startsWith(LOOSE_MEDIA)) {
    const name = key.slice(LOOSE_MEDIA.length);
    if (!(await isOwnedMedia(name))) await mediaStore().remove(name);
  } else {
    await privateStore().remove(key);
  }
  await table('loose_files').where({ file_key: key }).delete();
}

let afterHold: NodeJS.Timeout | undefined;

export const fileSweep: Worker = new Worker('file sweep', MINUTE, async () => {
  const loose = await table('loose_files').where('remove_after', '<=', now()).pluck('file_key');
  const isHeld = loose.length > 0 && (await areFilesHeld());
  if (isHeld) {
    clearTimeout(afterHold);
    afterHold = setTimeout(() => fileSweep.wake(), 2 * SECOND).unref();
  }
  // A file that cannot be removed must not keep those behind it.
  const failures: unknown[] = [];
  for (const key of loose) {
    if (fileSweep.isStopped) return;
    // Deleted media must leave the site at once, so a backup holds private files only.
    if (!isHeld || key.startsWith(LOOSE_MEDIA))
      await removeLoose(key).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
});

/**
 * With no other instance serving, whatever is listed was left by a crash. Beside one, it may be an
 * upload in flight, and stays until its time is up.
 */
export async function startFileSweep(): Promise<void> {
  if (isOnlyInstance()) await table('loose_files').update({ remove_after: now() });
  await fileSweep.start();
}
