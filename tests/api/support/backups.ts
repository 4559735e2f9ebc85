import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { LAUNCHER } from '../../../ops/support/root';
import { createScratch } from '../../../ops/support/scratch';
import { afterThisFile } from '../../harness/cleanups';
import { createTestDatabase } from '../../harness/database';
import { launch } from '../../harness/launch';
import { ArchiveWriter } from '../../../cms/src/backup/archive-writer';
import { addRows } from '../../../cms/src/backup/copy-tables';
import { readBackup } from '../../../cms/src/backup/read-backup';
import { MIGRATIONS } from '../../../cms/src/db/migrations';
import { readConfig } from '../../../cms/src/runtime/config';
import { setConfig } from '../../../cms/src/runtime/current-config';
import { withDatabase } from './database';

export async function newFolder(files = {}) {
  const { folder, stop } = await createScratch(files);
  afterThisFile(stop);
  return folder;
}

/** A data folder that does not exist yet, and on PostgreSQL an empty database. */
export async function newPlace({ sqlite = false } = {}) {
  const database = sqlite ? undefined : await createTestDatabase();
  afterThisFile(() => database?.drop());
  return { dataDir: path.join(await newFolder(), 'data'), databaseUrl: database?.url };
}

export function variablesOf({ dataDir, databaseUrl }) {
  return { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
}

export function configOf(place) {
  return readConfig(variablesOf(place), '/');
}

export async function mihenk(place, args, env = {}) {
  const launched = launch([process.execPath, LAUNCHER, ...args], {
    env: { ...variablesOf(place), ...env },
  });
  const { code } = await launched.exited;
  return { output: launched.output().trim(), code };
}

export function sha256(bytes) {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The hash of each file below a folder, by its name. */
export async function hashesIn(...folder) {
  const hashes = {};
  const entries = await readdir(path.join(...folder), { recursive: true, withFileTypes: true });
  for (const { name, parentPath } of entries.filter((entry) => entry.isFile()))
    hashes[name] = sha256(await readFile(path.join(parentPath, name)));
  return hashes;
}

/** Every row and counter of a SQLite database as it is stored, but for the search index. */
export function rowsOnSqlite(place) {
  return withDatabase(place, async (db) => {
    const tables = {};
    for (const name of await db('sqlite_master').where({ type: 'table' }).pluck('name')) {
      if (/^(documents_trigrams|sqlite_stat)/.test(name)) continue;
      const columns = Object.entries(await db(name).columnInfo()).sort();
      const cellsOf = (row) =>
        columns
          .filter(([column]) => column !== 'search_row')
          .map(([column, { type }]) => (type === 'json' ? JSON.parse(row[column]) : row[column]));
      const orderOf = (cells) => JSON.stringify(cells.filter((cell) => typeof cell !== 'object'));
      tables[name] = (await db(name))
        .filter((row) => row.seq !== 0)
        .map(cellsOf)
        .sort((a, b) => orderOf(a).localeCompare(orderOf(b)));
    }
    return tables;
  });
}

/** The names of a database's indexes, triggers and foreign keys. */
export function rulesOf(place) {
  const sql = place.databaseUrl
    ? `select indexname as name from pg_indexes where schemaname = 'public'
      union select tgname from pg_trigger where not tgisinternal
      union select conname from pg_constraint where contype = 'f'`
    : `select name from sqlite_master where type in ('index', 'trigger')
      union select name || '.' || "from" from sqlite_master, pragma_foreign_key_list(name)`;
  return withDatabase(place, (db) =>
    db
      .from(db.raw(`(${sql}) rules`))
      .orderBy('name')
      .pluck('name'),
  );
}

async function columnsAdded(format) {
  const place = { dataDir: await newFolder() };
  setConfig(configOf(place));
  return withDatabase(place, async (db) => {
    for (const name of ['up_users', 'admin_users'])
      await db.schema.createTable(name, (table) => (table.increments('id'), table.text('email')));
    const columns = async () =>
      (
        await db.raw(
          "select own.name || '.' || info.name as name from sqlite_master own, pragma_table_info(own.name) info",
        )
      ).map(({ name }) => name);
    for (const migration of MIGRATIONS.slice(0, format)) await migration(db);
    const before = new Set(await columns());
    for (const migration of MIGRATIONS.slice(format)) await migration(db);
    return new Set((await columns()).filter((name) => !before.has(name)));
  });
}

/** The backup as a release with this format would have written it: without what came later. */
export async function writeOlderBackup(from, to, format) {
  const added = await columnsAdded(format);
  const kept = (table, cells) =>
    cells.filter((_, at) => !added.has(`${table.name}.${table.columns[at].name}`));
  const archive = await ArchiveWriter.create(to);
  for await (const { kind, manifest, secret, table, rows, name, content } of readBackup(from)) {
    if (kind === 'manifest') {
      const tables = manifest.tables
        .map((each) => ({ name: each.name, columns: kept(each, each.columns) }))
        .filter(({ columns }) => columns.length > 0);
      const older = JSON.stringify({ ...manifest, format, tables });
      await archive.add('mihenk-backup.json', Buffer.from(older));
    } else if (kind === 'secret') {
      await archive.add('secret', secret);
    } else if (kind !== 'rows') {
      const chunks = [];
      for await (const chunk of content) chunks.push(chunk);
      await archive.add(`${kind}/${name}`, Buffer.concat(chunks));
    } else if (kept(table, table.columns).length > 0) {
      const lines = rows.map((row) =>
        JSON.stringify(row[0] === 'format-version' ? [row[0], `${format}`] : kept(table, row)),
      );
      await addRows(archive, table.name, 1, lines);
    }
  }
  await archive.finish();
}
