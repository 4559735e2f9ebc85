import { lock, transaction } from '../db/database';
import { FORMAT_VERSION, refuseNewerFormat } from '../db/format';
import { readStoredValue } from '../db/stored-values';
import { log, logError } from '../runtime/log';
import { isStartupError } from '../runtime/startup-error';

/** While this instance was cut off, nothing kept a newer release from upgrading the data. */
export async function endIfOutdated(): Promise<void> {
  try {
    await transaction(async () => {
      await lock('start');
      refuseNewerFormat(Number(await readStoredValue(FORMAT_VERSION)));
    });
  } catch (error) {
    if (!isStartupError(error)) return logError('the format of the data was not checked', error);
    log('error', error.message);
    // An orderly stop would go on writing.
    process.exit(1);
  }
}
