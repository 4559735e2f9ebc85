import { compareSettings } from '../instances/agreement';
import { openBus } from '../instances/bus';
import { config, dataPath } from '../runtime/current-config';
import { log, reasonOf } from '../runtime/log';
import { keyFor } from '../runtime/secret';
import { StartupError } from '../runtime/startup-error';
import { db, isPostgres, transaction } from './database';
import { FORMAT_VERSION, refuseNewerFormat, refuseOtherSecret, SECRET_FINGERPRINT } from './format';
import { MIGRATIONS } from './migrations';
import { readStoredValue, writeStoredValue } from './stored-values';

export async function storedFormatVersion(): Promise<number> {
  if (!(await db().schema.hasTable('stored_values'))) return 0;
  return Number((await readStoredValue(FORMAT_VERSION)) ?? 0);
}

async function connect(): Promise<void> {
  try {
    await db().raw('select 1');
  } catch (error) {
    const where = config().databaseUrl ? 'at DATABASE_URL' : dataPath('database');
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    throw new StartupError(`The database ${where} cannot be opened: ${reasonOf(error) || code}`);
  }
}

/** Comes before Strapi's schema sync, which would otherwise reshape data that is not ours to touch. */
async function refuseForeignData(): Promise<void> {
  const stored = await storedFormatVersion();
  refuseNewerFormat(stored);
  if (stored > 0) refuseOtherSecret(await readStoredValue(SECRET_FINGERPRINT));
}

/** For a command that works on the data as it is, maybe beside a running server. */
export async function requireCurrentData(): Promise<void> {
  await connect();
  await refuseForeignData();
  if ((await storedFormatVersion()) < MIGRATIONS.length) {
    throw new StartupError(
      'The data is not ready for this release. Run "mihenk start" once first.',
    );
  }
}

/** Joins the instances on this database, and runs the work while no other is starting. */
export async function withDatabaseToOurselves<T>(work: () => Promise<T>): Promise<T> {
  await connect();
  // Not one of Strapi's transactions: this one only holds the lock.
  const holder = isPostgres() ? await strapi.db.connection.transaction() : undefined;
  try {
    await holder?.raw("select pg_advisory_xact_lock(hashtext('start'))");
    await refuseForeignData();
    if (holder) await compareSettings().then(openBus);
    return await work();
  } finally {
    await holder?.commit();
  }
}

/** Each migration commits together with the version that it leads to. */
export async function migrate(): Promise<void> {
  const stored = await storedFormatVersion();
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index < stored) continue;
    await transaction(async () => {
      await migration(db());
      await writeStoredValue(FORMAT_VERSION, String(index + 1));
      await writeStoredValue(SECRET_FINGERPRINT, keyFor('fingerprint'));
    });
  }
  if (stored > 0 && stored < MIGRATIONS.length)
    log('info', 'data migrated', { from: stored, to: MIGRATIONS.length });
}
