import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { MIGRATIONS } from '../db/migrations';
import { now } from '../db/time';
import { dataPath } from '../runtime/current-config';
import { log, reasonOf } from '../runtime/log';
import { StartupError } from '../runtime/startup-error';
import { UNFINISHED } from './archive-writer';
import { writeBackup } from './write-backup';

const KEPT = 3;
const OURS = /^before-upgrade-\d{8}T\d{9}Z-format-\d+-to-\d+\.tar/;

/**
 * An upgrade that fails is tried again at each start, from data that it has partly changed. So
 * the first backup on the way to this format stays, however many follow it.
 */
export function outdatedBackups(names: readonly string[], format: number): string[] {
  const whole = names.filter((name) => OURS.test(name) && name.endsWith('.tar')).sort();
  const first = whole.find((name) => name.endsWith(`-to-${format}.tar`));
  return whole.slice(0, -KEPT).filter((name) => name !== first);
}

async function write(folder: string, file: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const remove = (name: string): Promise<void> => rm(path.join(folder, name), { force: true });
  for (const name of await readdir(folder)) {
    if (OURS.test(name) && name.endsWith(UNFINISHED)) await remove(name);
  }
  // No migration touches a file, and a copy of them all may be more than the disk holds.
  await writeBackup(file, { withFiles: false });
  for (const name of outdatedBackups(await readdir(folder), MIGRATIONS.length)) await remove(name);
}

/** Does nothing unless the stored format is an older one. */
export async function backUpBeforeUpgrade(stored: number): Promise<void> {
  const current = MIGRATIONS.length;
  if (stored === 0 || stored >= current) return;
  const folder = dataPath('backups');
  const time = now().replace(/[-:.]/g, '');
  const file = path.join(folder, `before-upgrade-${time}-format-${stored}-to-${current}.tar`);
  await write(folder, file).catch((error: unknown) => {
    throw new StartupError(
      `The data was not upgraded, because no backup could be written to ${folder}: ${reasonOf(error)}`,
    );
  });
  log('warn', 'database backed up before its upgrade', { file, from: stored, to: current });
}
