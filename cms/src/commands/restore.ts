import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { checkContents, type Contents } from '../backup/contents';
import { loadBackup, removeAddedFiles, type Restoration } from '../backup/load-backup';
import { SECRET } from '../backup/manifest';
import { moveIntoPlace } from '../backup/move-into-place';
import { openPostgresTarget } from '../backup/postgres-target';
import { secretOf } from '../backup/read-backup';
import { isMarked, mark, unmark } from '../backup/restore-mark';
import { openSqliteTarget } from '../backup/sqlite-target';
import { isPostgres } from '../db/database';
import type { Config } from '../runtime/config';
import { config, dataPath, setConfig } from '../runtime/current-config';
import { refuseServersFolder } from '../runtime/data-dir';
import { StartupError } from '../runtime/startup-error';
import { checkStorage } from '../storage/check-storage';
import { writeNote } from '../storage/s3/notes';
import { holdsFiles, RESTORING, STORAGE_ID } from '../storage/storage-id';
import { holdsAnyFile, isS3, privateStore } from '../storage/stores';
import { inOneLine } from './in-one-line';

export interface RestoreOptions {
  force: boolean;
  /** Takes `DATA_DIR` as a server does, or fails. It makes the folder, so it follows the check. */
  claim(): Promise<void>;
  stop: AbortSignal;
}

const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true });

/** A secret alone counts: it may be the only key to a database elsewhere. */
function refuseExistingData(): void {
  if (!existsSync(dataPath('secret')) && !existsSync(dataPath('database'))) return;
  throw new StartupError(
    `${config().dataDir} already holds data. Stop Mihenk and add --force to replace it, or set another DATA_DIR.`,
  );
}

async function refuseExistingFiles(): Promise<void> {
  // On disk, media has no worth without the database and the secret that were looked for.
  if (!(await (isS3() ? holdsFiles() : holdsAnyFile(privateStore())))) return;
  const [place, variable] = isS3() ? ['S3_URL', 'S3_URL'] : [dataPath('privateFiles'), 'DATA_DIR'];
  throw new StartupError(
    `${place} already holds files. Stop Mihenk and add --force to replace them, or set another ${variable}.`,
  );
}

async function refuseOtherSecret(file: string): Promise<void> {
  const { secret } = config();
  if (!secret || secret === (await secretOf(file))) return;
  throw new StartupError(
    `APP_SECRET is not the secret of this backup, without which no password works. Set it to what "tar -xOf ${file} ${SECRET}" prints.`,
  );
}

async function replaceData(
  backup: Restoration,
  scratch: string,
  { force, stop }: RestoreOptions,
): Promise<void> {
  const target = await (isPostgres()
    ? openPostgresTarget(scratch, force)
    : openSqliteTarget(scratch));
  try {
    if (!force) await refuseExistingFiles();
    const wasMarked = isMarked();
    await mark();
    await loadBackup(backup, target, scratch, stop).catch(async (error: unknown) => {
      // Storage that is away keeps what was added, which a restore with --force clears up.
      await removeAddedFiles(scratch).catch(() => undefined);
      // Nothing of the former data has been touched yet.
      if (!wasMarked) await unmark();
      throw error;
    });
    if (backup.storageId) await writeNote(STORAGE_ID, RESTORING);
    await target.commit();
    await moveIntoPlace(scratch, backup.manifest);
    if (backup.storageId) await writeNote(STORAGE_ID, backup.storageId);
    await unmark();
  } finally {
    await target.close();
  }
}

export function checkBackup(file: string, stop: AbortSignal): Promise<Contents> {
  return inOneLine(`${file} cannot be read`, () => checkContents(file, stop));
}

export async function restore(
  settings: Config,
  file: string,
  options: RestoreOptions,
): Promise<Contents> {
  setConfig(settings);
  refuseServersFolder(file);
  // Before the check, which may take an hour, and again once no server can come between.
  if (!options.force) refuseExistingData();
  await checkStorage({ writes: false });
  const contents = await checkBackup(file, options.stop);
  await refuseOtherSecret(file);
  await options.claim();
  if (!options.force) refuseExistingData();

  const scratch = path.join(dataPath('temporary'), 'restore');
  await inOneLine('The backup was not restored', async () => {
    await removeFolder(scratch);
    await mkdir(scratch, { recursive: true, mode: 0o700 });
    await mkdir(dataPath('privateFiles'), { recursive: true, mode: 0o700 });
    // A new id, so that no other database goes on using a bucket whose files were replaced.
    const storageId = isS3() ? randomUUID() : undefined;
    await replaceData({ file, manifest: contents.manifest, storageId }, scratch, options).finally(
      () => removeFolder(scratch),
    );
  });
  return contents;
}
