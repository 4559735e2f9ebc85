import type { Stats } from 'node:fs';
import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { dataPath } from '../runtime/current-config';
import { ifMissing } from '../runtime/paths';
import { noSuchFile, type FileStore, type StoredFile } from './file-store';
import { moveFile } from './move-file';
import { syncFolder } from './sync-folder';

function versionOf({ size, mtimeMs }: Stats): string {
  return `${size}-${Math.round(mtimeMs)}`;
}

async function namesIn(folder: string, kind: 'isFile' | 'isDirectory'): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(ifMissing)) ?? [];
  return entries.filter((entry) => entry[kind]()).map(({ name }) => name);
}

function diskStore(pathOf: (key: string) => string, keys: FileStore['keys']): FileStore {
  return {
    keys,
    async put(key, scratchFile): Promise<void> {
      const folder = path.dirname(pathOf(key));
      if (await mkdir(folder, { recursive: true })) await syncFolder(path.dirname(folder));
      await moveFile(scratchFile, pathOf(key));
      await syncFolder(folder);
    },
    async read(key, range, version): Promise<Readable> {
      const handle = await open(pathOf(key));
      if (!version || version === versionOf(await handle.stat()))
        return handle.createReadStream(range);
      await handle.close();
      throw noSuchFile(key);
    },
    async find(key): Promise<StoredFile | undefined> {
      const found = await stat(pathOf(key)).catch(ifMissing);
      return found?.isFile() ? { size: found.size, version: versionOf(found) } : undefined;
    },
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}

/** Spread over folders, since one folder with a million files slows every tool that lists it. */
export const filesOnDisk: FileStore = diskStore(
  (key) => path.join(dataPath('privateFiles'), key.slice(0, 2), key),
  async function* () {
    for (const folder of await namesIn(dataPath('privateFiles'), 'isDirectory')) {
      if (folder.length === 2)
        yield* await namesIn(path.join(dataPath('privateFiles'), folder), 'isFile');
    }
  },
);

export const mediaOnDisk: FileStore = diskStore(
  (name) => path.join(dataPath('media'), name),
  async function* () {
    yield* await namesIn(dataPath('media'), 'isFile');
  },
);
