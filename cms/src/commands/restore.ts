import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { checkContents, type Contents } from '../backup/contents';
import { loadBackup, removeAddedFiles } from '../backup/load-backup';
import { MEDIA, SECRET, type Manifest } from '../backup/manifest';
import { openPostgresTarget } from '../backup/postgres-target';
import { isMarked, mark, unmark } from '../backup/restore-mark';
import { openSqliteTarget } from '../backup/sqlite-target';
import { isPostgres } from '../db/database';
import type { Config } from '../runtime/config';
import { config, dataPath, setConfig } from '../runtime/current-config';
import { refuseServersFolder } from '../runtime/data-dir';
import { StartupError } from '../runtime/startup-error';
import { syncFolder } from '../storage/sync-folder';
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

async function moveIntoPlace(scratch: string, { withFiles }: Manifest): Promise<void> {
  await rename(path.join(scratch, SECRET), dataPath('secret'));
  // A release is known by its content revision, and other content may have had the same one.
  await removeFolder(dataPath('releases'));
  if (!withFiles) return;
  await removeFolder(dataPath('media'));
  await mkdir(dataPath('public'), { recursive: true });
  await rename(path.join(scratch, MEDIA), dataPath('media'));
  await syncFolder(dataPath('public'));
}

async function replaceData(
  backup: { file: string; manifest: Manifest },
  scratch: string,
  { force, stop }: RestoreOptions,
): Promise<void> {
  const target = await (isPostgres()
    ? openPostgresTarget(scratch, force)
    : openSqliteTarget(scratch));
  try {
    const wasMarked = isMarked();
    await mark();
    await loadBackup(backup, target, scratch, stop).catch(async (error: unknown) => {
      // Nothing of the former data has been touched yet.
      await removeAddedFiles(scratch);
      if (!wasMarked) await unmark();
      throw error;
    });
    await target.commit();
    await moveIntoPlace(scratch, backup.manifest);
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
  const contents = await checkBackup(file, options.stop);
  await options.claim();
  if (!options.force) refuseExistingData();

  const scratch = path.join(dataPath('temporary'), 'restore');
  await inOneLine('The backup was not restored', async () => {
    await removeFolder(scratch);
    await mkdir(scratch, { recursive: true, mode: 0o700 });
    await mkdir(dataPath('privateFiles'), { recursive: true, mode: 0o700 });
    await replaceData({ file, manifest: contents.manifest }, scratch, options).finally(() =>
      removeFolder(scratch),
    );
  });
  return contents;
}
