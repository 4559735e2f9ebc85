import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { refuseNewerFormat } from '../db/format';
import { isStartupError, StartupError } from '../runtime/startup-error';
import { PLAIN_NAME } from '../storage/file-store';
import { damaged, readEntries, type Entry } from './archive-reader';
import { FILES, LAYOUT, MEDIA, manifestSchema, SECRET, TABLES } from './manifest';
import type { Manifest, Table } from './manifest';

/** Far above any entry that is read whole, and a bound on what a damaged size can claim. */
const MOST_IN_MEMORY = 128 * 1024 * 1024;

export type Part =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'secret'; secret: Buffer }
  | { kind: 'rows'; table: Table; rows: unknown[][] }
  | { kind: typeof MEDIA | typeof FILES; name: string; content: AsyncIterable<Buffer> };

function whole({ size, content }: Entry): Promise<Buffer> {
  if (size > MOST_IN_MEMORY) throw new RangeError('too large');
  return buffer(content);
}

async function manifestOf(file: string, entry: Entry): Promise<Manifest> {
  const stated = JSON.parse((await whole(entry)).toString()) as { layout: number };
  if (stated.layout > LAYOUT)
    throw new StartupError(`${file} was written by a newer release of Mihenk. Use that one.`);
  const manifest = manifestSchema.parse(stated);
  refuseNewerFormat(manifest.format, `The backup ${file}`);
  return manifest;
}

async function rowsOf(table: Table, entry: Entry): Promise<unknown[][]> {
  const text = gunzipSync(await whole(entry), { maxOutputLength: MOST_IN_MEMORY }).toString();
  const rows = text.split('\n').map((line): unknown => JSON.parse(line));
  const fits = (row: unknown): row is unknown[] =>
    Array.isArray(row) && row.length === table.columns.length;
  if (!rows.every(fits)) throw new RangeError('not rows of this table');
  return rows;
}

async function partOf(entry: Entry, { tables }: Manifest): Promise<Part> {
  if (entry.name === SECRET) return { kind: 'secret', secret: await whole(entry) };
  const [folder, name = '', ...rest] = entry.name.split('/');
  if ((folder === MEDIA || folder === FILES) && PLAIN_NAME.test(name) && rest.length === 0)
    return { kind: folder, name, content: entry.content };
  const table = folder === TABLES && tables.find((each) => encodeURIComponent(each.name) === name);
  if (!table) throw new RangeError('not an entry of a backup');
  return { kind: 'rows', table, rows: await rowsOf(table, entry) };
}

/** The manifest comes first. Nothing is known to be sound until the last part has been given. */
export async function* readBackup(file: string, stop?: AbortSignal): AsyncGenerator<Part> {
  let manifest: Manifest | undefined;
  let hasSecret = false;
  for await (const entry of readEntries(file, stop)) {
    let part: Part;
    try {
      part = manifest
        ? await partOf(entry, manifest)
        : { kind: 'manifest', manifest: (manifest = await manifestOf(file, entry)) };
    } catch (error) {
      if (isStartupError(error)) throw error;
      throw damaged(file, `its entry ${JSON.stringify(entry.name)} cannot be used`);
    }
    hasSecret ||= part.kind === 'secret';
    yield part;
  }
  if (!hasSecret) throw damaged(file, 'it holds no secret');
}

/** Reads no further than it must, so the backup should have been checked. */
export async function secretOf(file: string): Promise<string | undefined> {
  for await (const part of readBackup(file))
    if (part.kind === 'secret') return part.secret.toString().trim();
  return undefined;
}
