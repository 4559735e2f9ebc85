import { buffer } from 'node:stream/consumers';
import { SERVER } from '@mihenk/shared/urls';
import { ifMissing } from '../runtime/paths';
import { PLAIN_NAME } from '../storage/file-store';
import { mediaStore, privateStore } from '../storage/stores';
import type { ArchiveWriter } from './archive-writer';
import { fileColumns, FILES, MEDIA } from './manifest';
import { quoted, type Snapshot } from './snapshot';

/** Strapi keeps sizes in kilobytes, to two places. */
const SIZE_TOLERANCE = 10;

interface MediaCopy {
  url: string | null;
  size: number | string | null;
}

export interface Copied {
  count: number;
  /** The entries that a record asks for, but whose file is not there. */
  missing: string[];
}

export async function copyPrivateFiles(
  snapshot: Snapshot,
  archive: ArchiveWriter,
): Promise<Copied> {
  const store = privateStore();
  const copied: Copied = { count: 0, missing: [] };
  for (const { table, column } of fileColumns(snapshot.tables)) {
    const owners = snapshot.select<{ key: string }>(
      `select ${quoted(column)} as "key" from ${quoted(table)} where ${quoted(column)} is not null`,
    );
    for await (const { key } of owners) {
      const found = PLAIN_NAME.test(key) ? await store.find(key) : undefined;
      if (!found) {
        copied.missing.push(`${FILES}/${key}`);
      } else {
        await archive.addStream(`${FILES}/${key}`, found.size, await store.read(key));
        copied.count += 1;
      }
    }
  }
  return copied;
}

/** Newest first, since what was just uploaded is the likeliest to go. With each, its smaller copies. */
async function* mediaOf(snapshot: Snapshot): AsyncGenerator<MediaCopy> {
  const formats = snapshot.expression({ name: 'formats', kind: 'json' });
  const files = snapshot.select<MediaCopy & { formats: string | null }>(
    `select url, size, ${formats} from files order by id desc`,
  );
  for await (const file of files) {
    yield file;
    yield* Object.values((JSON.parse(file.formats ?? 'null') ?? {}) as Record<string, MediaCopy>);
  }
}

/**
 * Media cannot be held as private files are: a deleted one must leave the site at once, and the
 * panel replaces one in place. So this also tells which files do not agree with their records.
 */
export async function copyMedia(
  snapshot: Snapshot,
  archive: ArchiveWriter,
): Promise<Copied & { disagreements: string[] }> {
  const prefix = `${SERVER.uploads}/`;
  const copied = { count: 0, missing: [] as string[], disagreements: [] as string[] };
  for await (const { url, size } of mediaOf(snapshot)) {
    if (!url?.startsWith(prefix)) continue;
    const name = url.slice(prefix.length);
    // The library takes no file that is too large to be read whole.
    const bytes = PLAIN_NAME.test(name)
      ? await mediaStore().read(name).then(buffer, ifMissing)
      : undefined;
    if (!bytes || Math.abs(bytes.length - Number(size) * 1000) > SIZE_TOLERANCE)
      copied.disagreements.push(`${name} ${bytes?.length}`);
    if (bytes) {
      await archive.add(`${MEDIA}/${name}`, bytes);
      copied.count += 1;
    } else {
      copied.missing.push(`${MEDIA}/${name}`);
    }
  }
  return copied;
}
