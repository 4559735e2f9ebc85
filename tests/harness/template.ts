import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, readdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { dayIn } from '@mihenk/shared/dates';
import { hashOf } from '../../ops/build/inputs';
import { TARGETS } from '../../ops/build/targets';
import { tryLock } from '../../ops/support/file-lock';
import { fromRoot } from '../../ops/support/root';
import { askTestServer, createTestDatabase, dropDatabase, type TestDatabase } from './database';
import { waitFor } from './wait';

const TEMPLATES = fromRoot('.cache/test-templates');

/** Starts the product on this empty folder and database, and stops it. */
type FirstStart = (dataDir: string, databaseUrl: string | undefined) => Promise<void>;

function shortHash(parts: string[]): string {
  return hashOf(parts).slice(0, 16);
}

/** Changes with the build, and with the day, because the sample content is dated from today. */
function currentVersion(): string {
  const stamps = TARGETS.map(({ stamp }) => fromRoot(stamp)).filter((file) => existsSync(file));
  return shortHash([...stamps.map((file) => readFileSync(file, 'utf8')), dayIn('Europe/Istanbul')]);
}

async function removeOtherVersions(version: string): Promise<void> {
  for (const name of await readdir(TEMPLATES)) {
    if (!name.startsWith(version)) await rm(path.join(TEMPLATES, name), { recursive: true });
  }
}

/** The name of the template database goes with the folder, which holds its secret and its files. */
async function hasDatabase(name: string): Promise<boolean> {
  return (await askTestServer(`SELECT 1 FROM pg_database WHERE datname = '${name}'`)).length > 0;
}

/** The folder gets its name last, so a template that was cut short is never used. */
async function makeTemplate(
  folder: string,
  databaseName: string | undefined,
  firstStart: FirstStart,
): Promise<void> {
  const unfinished = `${folder}-unfinished`;
  for (const old of [folder, unfinished]) await rm(old, { recursive: true, force: true });
  const database = databaseName ? await createTestDatabase() : undefined;
  await firstStart(unfinished, database?.url);
  if (database && databaseName) {
    await dropDatabase(databaseName);
    await askTestServer(`ALTER DATABASE ${database.name} RENAME TO ${databaseName}`);
  }
  await rename(unfinished, folder);
}

/**
 * Fills `dataDir` with what a first start leaves behind, and on PostgreSQL gives the database that
 * goes with it. The first start itself happens once for each build and database server.
 */
export async function copyTemplate(
  dataDir: string,
  serverUrl: string | undefined,
  firstStart: FirstStart,
): Promise<TestDatabase | undefined> {
  const version = currentVersion();
  const name = `${version}_${serverUrl ? shortHash([serverUrl, TEMPLATES]) : 'sqlite'}`;
  const folder = path.join(TEMPLATES, name);
  const databaseName = serverUrl && `mihenk_template_${name}`;

  await mkdir(TEMPLATES, { recursive: true });
  const lock = await waitFor('the template', () => tryLock(`${TEMPLATES}.lock`), {
    timeoutMs: 600_000,
  });
  try {
    if (!existsSync(folder) || (databaseName && !(await hasDatabase(databaseName)))) {
      await removeOtherVersions(version);
      await makeTemplate(folder, databaseName, firstStart);
    }
    await cp(folder, dataDir, { recursive: true, verbatimSymlinks: true });
    return databaseName ? await createTestDatabase(databaseName) : undefined;
  } finally {
    lock.release();
  }
}
