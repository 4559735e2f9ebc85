import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { config, dataPath } from '../runtime/current-config';
import { StartupError } from '../runtime/startup-error';
import { syncFolder } from '../storage/sync-folder';

// The database, the secret and the files cannot change in one step. This mark is there while they
// may not belong together.

export function isMarked(): boolean {
  return existsSync(dataPath('restoreMark'));
}

export async function mark(): Promise<void> {
  await writeFile(dataPath('restoreMark'), '', { flush: true });
  await syncFolder(config().dataDir);
}

export async function unmark(): Promise<void> {
  await syncFolder(config().dataDir);
  await rm(dataPath('restoreMark'), { force: true });
  await syncFolder(config().dataDir);
}

export function refuseUnfinishedRestore(): void {
  if (!isMarked()) return;
  throw new StartupError(
    `A restore into ${config().dataDir} has not finished. If it was interrupted, run "mihenk restore --force FILE" again.`,
  );
}
