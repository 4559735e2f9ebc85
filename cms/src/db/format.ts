import { config, dataPath } from '../runtime/current-config';
import { removeNewSecretFile } from '../runtime/master-secret';
import { keyFor } from '../runtime/secret';
import { StartupError } from '../runtime/startup-error';
import { MIGRATIONS } from './migrations';

/** Names in `stored_values`. */
export const FORMAT_VERSION = 'format-version';
export const SECRET_FINGERPRINT = 'secret-fingerprint';

export function refuseNewerFormat(format: number, holder = 'The data'): void {
  if (format <= MIGRATIONS.length) return;
  throw new StartupError(
    `${holder} has format ${format}, but this release knows formats up to ${MIGRATIONS.length}. Use a newer release of Mihenk.`,
  );
}

export function refuseOtherSecret(fingerprint: string | undefined): void {
  if (fingerprint === keyFor('fingerprint')) return;
  const file = dataPath('secret');
  const original = 'the APP_SECRET of the first instance, or to the text of its DATA_DIR/secret';
  if (config().secret) {
    throw new StartupError(
      `APP_SECRET is not the secret that this database was made with. Set it to ${original}.`,
    );
  }
  throw new StartupError(
    removeNewSecretFile()
      ? `This database was made with a secret that this instance lacks. Set APP_SECRET to ${original}.`
      : `${file} is not the secret that this database was made with. Put the original file there, or set APP_SECRET to ${original}.`,
  );
}
