import { mkdir, open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import type { ByteRange } from '../http/send-bytes';
import { dataPath } from '../runtime/current-config';

/** Where private bytes lie. Keys are ours, never a user's text. */
interface FileStore {
  put(key: string, scratchFile: string): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  remove(key: string): Promise<void>;
}

/** Spread over folders, since one folder with a million files slows every tool that lists it. */
function pathOf(key: string): string {
  return path.join(dataPath('privateFiles'), key.slice(0, 2), key);
}

/** A rename survives a power cut only once its folder is written too. Windows has no such step. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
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
  remove(key) {
    return rm(pathOf(key), { force: true });
  },
};
