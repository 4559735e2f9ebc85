import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { config, dataPath } from './current-config';
import { StartupError } from './startup-error';

let master: string | undefined;
let isNewFile = false;

/** `APP_SECRET`, or else the file in the data folder, which is made if it is missing. */
export function masterSecret(): string {
  master ??= config().secret;
  if (master) return master;
  const file = dataPath('secret');
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, `${randomBytes(32).toString('base64url')}\n`, {
      mode: 0o600,
      flush: true,
    });
    renameSync(`${file}.new`, file);
    isNewFile = true;
  }
  const stored = readFileSync(file, 'utf8').trim();
  if (stored.length < 32) throw new StartupError(`${file} is damaged. Restore it from a backup.`);
  return (master = stored);
}

/** For a start that is refused: a file that it has just made opens nothing, and would mislead. */
export function removeNewSecretFile(): boolean {
  if (isNewFile) rmSync(dataPath('secret'), { force: true });
  return isNewFile;
}
