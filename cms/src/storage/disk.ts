import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import type { ByteRange } from '../http/send-bytes';
import { dataPath } from '../runtime/current-config';
import { ifMissing } from '../runtime/paths';
import { syncFolder } from './sync-folder';

/** Where private bytes lie. Keys are ours, never a user's text. */
interface FileStore {
  put(key: string, scratchFile: string): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Undefined if there is no such file. */
  size(key: string): Promise<number | undefined>;
  keys(): AsyncIterable<string>;
  remove(key: string): Promise<void>;
}

/** Spread over folders, since one folder with a million files slows every tool that lists it. */
function pathOf(key: string): string {
  return path.join(dataPath('privateFiles'), key.slice(0, 2), key);
}

export const disk: FileStore = {
  async put(key, scratchFile) {
    const folder = path.dirname(pathOf(key));
    await mkdir(folder, { recursive: true });
    await rename(scratchFile, pathOf(key));
    await syncFolder(folder);
  },
  async read(key, range) {
    return (await open(pathOf(key))).createReadStream(range);
  },
  async size(key) {
    return (await stat(pathOf(key)).catch(ifMissing))?.size;
  },
  async *keys() {
    for (const folder of await readdir(dataPath('privateFiles'), { withFileTypes: true })) {
      if (folder.isDirectory() && folder.name.length === 2)
        yield* await readdir(path.join(dataPath('privateFiles'), folder.name));
    }
  },
  remove(key) {
    return rm(pathOf(key), { force: true });
  },
};
