import { dataPath } from '../runtime/current-config';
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
  throw new StartupError(
    `${dataPath('secret')} is not the secret that this database was made with. Put the original file there.`,
  );
}
