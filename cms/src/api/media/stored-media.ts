import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@mihenk/shared/errors';
import { SERVER } from '@mihenk/shared/urls';
import { table } from '../../db/database';
import { fromNow, HOUR } from '../../db/time';
import { dataPath } from '../../runtime/current-config';
import { LOOSE_MEDIA } from '../../storage/loose-files';
import { discardFile } from '../../storage/private-files';
import { mediaStore } from '../../storage/stores';
import { FILE_UID } from '../content/store/rows';
import { findFiles, uploadPlugin } from './files';

/** A file or one of its smaller copies, as the upload plugin hands it to a provider. */
interface Copy {
  hash: string;
  ext: string;
  url?: string;
}

interface WithCopies {
  url?: string;
  formats?: Record<string, { url?: string }> | null;
}

const PREFIX = `${SERVER.uploads}/`;

function looseKeysOf(file: WithCopies): string[] {
  return [file, ...Object.values(file.formats ?? {})].flatMap(({ url }) =>
    url?.startsWith(PREFIX) ? [LOOSE_MEDIA + url.slice(PREFIX.length)] : [],
  );
}

async function store(copy: Copy, content: AsyncIterable<Buffer> | Buffer[]): Promise<void> {
  const name = copy.hash + copy.ext;
  const scratch = path.join(dataPath('temporary'), randomUUID());
  try {
    await pipeline(content, createWriteStream(scratch, { flush: true }));
    await table('loose_files')
      .insert({ file_key: LOOSE_MEDIA + name, remove_after: fromNow(HOUR) })
      .onConflict('file_key')
      .merge();
    await mediaStore().put(name, scratch);
  } finally {
    await rm(scratch, { force: true });
  }
  copy.url = PREFIX + name;
}

/** Gives how many of the file's copies were listed, and not yet given to the sweep. */
function takeOver(keys: string[]): Promise<number> {
  return table('loose_files')
    .whereIn('file_key', keys)
    .where('remove_after', '>', fromNow(0))
    .delete();
}

/** The sweep removes the bytes once no record names them. */
export async function discardMedia(file: WithCopies): Promise<void> {
  for (const key of looseKeysOf(file)) await discardFile(key);
}

/**
 * Takes the place of Strapi's provider, on disk as in S3. Records and addresses are the same on
 * both, so a backup moves between them.
 */
export function storeMediaOurselves(): void {
  const storeStream = (copy: Copy & { stream: AsyncIterable<Buffer> }): Promise<void> =>
    store(copy, copy.stream);
  const storeBuffer = (copy: Copy & { buffer: Buffer }): Promise<void> =>
    store(copy, [copy.buffer]);
  Object.assign(uploadPlugin().provider, {
    uploadStream: storeStream,
    upload: storeBuffer,
    replaceStream: storeStream,
    replace: storeBuffer,
    // Asked of the copies that a replacement lacks, too early: they go with the record's update.
    delete: () => Promise.resolve(),
  });
  strapi.db.lifecycles.subscribe({
    models: [FILE_UID],
    async beforeCreate({ params }) {
      const keys = looseKeysOf(params.data as WithCopies);
      if ((await takeOver(keys)) < keys.length) throw new Refusal('unavailable');
    },
    async beforeUpdate({ params }) {
      const changes = params.data as WithCopies;
      if (!changes.url) return;
      const keys = looseKeysOf(changes);
      await takeOver(keys);
      const former = (await findFiles(params.where as object)).flatMap(looseKeysOf);
      for (const key of former) if (!keys.includes(key)) await discardFile(key);
    },
  });
}
