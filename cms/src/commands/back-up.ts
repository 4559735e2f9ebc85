import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { beginsAsBackup } from '../backup/archive-reader';
import { refuseUnfinishedRestore } from '../backup/restore-mark';
import { writeBackup, type Written } from '../backup/write-backup';
import type { Config } from '../runtime/config';
import { dataPath, setConfig } from '../runtime/current-config';
import { refuseServersFolder } from '../runtime/data-dir';
import { ifMissing } from '../runtime/paths';
import { StartupError } from '../runtime/startup-error';
import { checkStorage } from '../storage/check-storage';
import { inOneLine } from './in-one-line';

/** An earlier backup is replaced, and so is an empty file such as `mktemp` makes. */
async function refuseOtherFile(file: string): Promise<void> {
  const found = await stat(file).catch(ifMissing);
  if (!found || (found.isFile() && found.size === 0) || (await beginsAsBackup(file))) return;
  throw new StartupError(`${file} exists and is not a Mihenk backup. Name a new file.`);
}

export function backUp(config: Config, file: string, stop: AbortSignal): Promise<Written> {
  setConfig(config);
  return inOneLine('No backup was made', async () => {
    refuseUnfinishedRestore();
    if (
      !(config.secret || existsSync(dataPath('secret'))) ||
      !(config.databaseUrl || existsSync(dataPath('database')))
    ) {
      throw new StartupError(
        `${config.dataDir} holds no Mihenk data. Set DATA_DIR, DATABASE_URL and APP_SECRET as for "mihenk start".`,
      );
    }
    refuseServersFolder(file);
    await refuseOtherFile(file);
    await checkStorage({ writes: false });
    return writeBackup(file, { withFiles: true, stop });
  });
}
