import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { isPostgres } from '../db/database';
import { FORMAT_VERSION, refuseNewerFormat, refuseOtherSecret } from '../db/format';
import { SECRET_FINGERPRINT } from '../db/format';
import { now } from '../db/time';
import { config, dataPath } from '../runtime/current-config';
import { StartupError } from '../runtime/startup-error';
import { holdFilesOnSqlite } from '../storage/file-hold';
import { refuseOtherStorage, STORAGE_ID } from '../storage/storage-id';
import { ArchiveWriter } from './archive-writer';
import type { Contents } from './contents';
import { copyMedia, copyPrivateFiles } from './copy-files';
import { copyTables } from './copy-tables';
import { LAYOUT, MANIFEST, manifestSchema, SECRET, type Manifest } from './manifest';
import { openPostgresSnapshot } from './postgres-snapshot';
import type { Snapshot } from './snapshot';
import { openSqliteSnapshot } from './sqlite-snapshot';

const ATTEMPTS = 40;
const PAUSE_MS = 250;

export interface Written extends Contents {
  /** Files that were lost before the backup began. */
  missing: string[];
}

async function valueOf(snapshot: Snapshot, sql: string): Promise<string | undefined> {
  let found: string | undefined;
  for await (const { value } of snapshot.select<{ value: string }>(sql)) found = value;
  return found;
}

async function describe(snapshot: Snapshot, withFiles: boolean): Promise<Manifest> {
  const { tables } = snapshot;
  if (!tables.some(({ name }) => name === 'stored_values'))
    throw new StartupError('The database holds no Mihenk data. Set DATABASE_URL as for a start.');
  const stored = (name: string): Promise<string | undefined> =>
    valueOf(snapshot, `select value from stored_values where name = '${name}'`);
  const format = Number(await stored(FORMAT_VERSION));
  refuseNewerFormat(format);
  refuseOtherSecret(await stored(SECRET_FINGERPRINT));
  if (withFiles) await refuseOtherStorage(await stored(STORAGE_ID));

  const schema = await valueOf(
    snapshot,
    'select cast("schema" as text) as value from strapi_database_schema order by "time" desc limit 1',
  );
  if (!schema) throw new StartupError('A start of Mihenk is changing the tables. Try again.');
  const strapiTables = (JSON.parse(schema) as { tables: unknown }).tables;
  const createdAt = now();
  return manifestSchema.parse({
    layout: LAYOUT,
    format,
    createdAt,
    withFiles,
    tables,
    strapiTables,
  });
}

/** Gives the backup, or else the media that changed under it and are not among `known`. */
async function attempt(
  snapshot: Snapshot,
  archive: ArchiveWriter,
  withFiles: boolean,
  known: ReadonlySet<string>,
): Promise<Written | Set<string>> {
  const manifest = await describe(snapshot, withFiles);
  await archive.add(MANIFEST, Buffer.from(JSON.stringify(manifest)));
  const { secret } = config();
  await archive.add(
    SECRET,
    secret ? Buffer.from(`${secret}\n`) : await readFile(dataPath('secret')),
  );
  const none = { count: 0, missing: [], disagreements: [] };

  // Media first, so that beginning again costs little. What disagrees twice alike was so before.
  const media = withFiles ? await copyMedia(snapshot, archive) : none;
  if (media.disagreements.some((each) => !known.has(each))) return new Set(media.disagreements);
  const rows = await copyTables(snapshot, archive);
  const files = withFiles ? await copyPrivateFiles(snapshot, archive) : none;
  await archive.finish();
  const missing = [...files.missing, ...media.missing];
  return { manifest, rows, files: files.count, media: media.count, missing };
}

async function withSnapshot<T>(
  holdsFiles: boolean,
  work: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  const release = holdsFiles && !isPostgres() ? holdFilesOnSqlite() : undefined;
  let snapshot: Snapshot | undefined;
  try {
    snapshot = isPostgres() ? await openPostgresSnapshot(holdsFiles) : openSqliteSnapshot();
    return await work(snapshot);
  } finally {
    await snapshot?.close();
    release?.();
  }
}

/** Needs neither Strapi nor a stopped server, and writes nothing to the database. */
export async function writeBackup(
  file: string,
  { withFiles, stop }: { withFiles: boolean; stop?: AbortSignal },
): Promise<Written> {
  let known = new Set<string>();
  for (let attempts = 0; attempts < ATTEMPTS; attempts += 1) {
    const archive = await ArchiveWriter.create(file, stop);
    const outcome = await withSnapshot(withFiles, (snapshot) =>
      attempt(snapshot, archive, withFiles, known),
    ).finally(() => archive.close());
    if (!(outcome instanceof Set)) return outcome;
    known = outcome;
    await setTimeout(PAUSE_MS);
  }
  throw new StartupError('Media kept being deleted or replaced, so no backup was made. Try again.');
}
