import { createWriteStream } from 'node:fs';
import { appendFile, mkdir, open, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Knex } from 'knex';
import { REDEPLOY } from '../api/redeploy/delivery';
import { now } from '../db/time';
import { ifMissing } from '../runtime/paths';
import { privateStore } from '../storage/stores';
import { syncFolder } from '../storage/sync-folder';
import { STORAGE_ID } from '../storage/storage-id';
import { damaged } from './archive-reader';
import { createTables } from './create-tables';
import { fileColumns, MEDIA, SECRET, type Manifest, type Table } from './manifest';
import { readBackup, type Part } from './read-backup';
import type { Target } from './target';
import { fromArchive } from './values';

/** With Strapi's widest tables this stays below either database's limit on parameters. */
const ROWS_AT_ONCE = 100;

/** In the scratch folder: the keys that are new to the file store, one on each line. */
const ADDED = 'added';

async function insert(trx: Knex, { name, columns }: Table, rows: unknown[][]): Promise<void> {
  const records = rows.map((row) =>
    Object.fromEntries(columns.map((column, at) => [column.name, fromArchive(column, row[at])])),
  );
  while (records.length > 0) await trx(name).insert(records.splice(0, ROWS_AT_ONCE));
}

async function store(part: Part, trx: Knex, scratch: string): Promise<void> {
  switch (part.kind) {
    case 'rows':
      return insert(trx, part.table, part.rows);
    case 'secret':
      return writeFile(path.join(scratch, SECRET), part.secret, { mode: 0o600, flush: true });
    case 'media': {
      const file = path.join(scratch, MEDIA, part.name);
      return pipeline(part.content, createWriteStream(file, { flush: true }));
    }
    // A key never gets other bytes, so this takes nothing from the data that is still in place.
    case 'files': {
      const file = path.join(scratch, 'file');
      await pipeline(part.content, createWriteStream(file, { mode: 0o600, flush: true }));
      if (!(await privateStore().find(part.name)))
        await appendFile(path.join(scratch, ADDED), `${part.name}\n`);
      return privateStore().put(part.name, file);
    }
  }
}

/** Leaves to the sweep the files of the data that is replaced, and those of a restore that was killed. */
async function loosenOtherFiles(trx: Knex, { tables }: Manifest): Promise<void> {
  for await (const key of privateStore().keys())
    await trx('loose_files').insert({ file_key: key, remove_after: now() }).onConflict().ignore();
  for (const { table, column } of fileColumns(tables))
    await trx('loose_files').whereIn('file_key', trx(table).select(column)).delete();
}

/** These were true of the place where the backup was made. */
async function forgetFormerPlace(trx: Knex, storageId: string | undefined): Promise<void> {
  await trx('stored_values').whereIn('name', [STORAGE_ID, REDEPLOY]).delete();
  if (storageId) await trx('stored_values').insert({ name: STORAGE_ID, value: storageId });
}

export interface Restoration {
  file: string;
  manifest: Manifest;
  /** Unset for files on disk. */
  storageId: string | undefined;
}

/** Fills the target and the file store. The secret and the media wait in the scratch folder. */
export async function loadBackup(
  { file, manifest, storageId }: Restoration,
  target: Target,
  scratch: string,
  stop: AbortSignal,
): Promise<void> {
  const { database, trx } = target;
  await mkdir(path.join(scratch, MEDIA));
  await createTables(database, trx, manifest);
  await target.withoutForeignKeys(async () => {
    for await (const part of readBackup(file, stop)) {
      if (part.kind === 'manifest' && !isDeepStrictEqual(part.manifest, manifest))
        throw damaged(file, 'it was replaced after it had been checked');
      await store(part, trx, scratch);
    }
  });
  for (const { name, columns } of manifest.tables) {
    for (const column of columns.filter(({ kind }) => kind === 'serial'))
      await target.setLastNumber(name, column);
  }
  await forgetFormerPlace(trx, storageId);
  if (manifest.withFiles) await loosenOtherFiles(trx, manifest);
  await syncFolder(path.join(scratch, MEDIA));
  await target.prepare();
}

/** After a load that failed, which may be because it filled the disk. */
export async function removeAddedFiles(scratch: string): Promise<void> {
  const list = await open(path.join(scratch, ADDED)).catch(ifMissing);
  for await (const key of list?.readLines() ?? []) await privateStore().remove(key);
}
