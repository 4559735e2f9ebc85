import type { Readable } from 'node:stream';
import type { ByteRange } from '../http/send-bytes';

export interface StoredFile {
  size: number;
  /** Changes when the bytes do. */
  version: string;
}

/** Where bytes lie. Keys are ours, never a user's text. */
export interface FileStore {
  /** Takes the scratch file away. A reader sees the former bytes or the new ones, never a part. */
  put(key: string, scratchFile: string): Promise<void>;
  /** Fails with `ENOENT` if there is no such file, or no longer that version of it. */
  read(key: string, range?: ByteRange, version?: string): Promise<Readable>;
  find(key: string): Promise<StoredFile | undefined>;
  keys(): AsyncIterable<string>;
  remove(key: string): Promise<void>;
}

export function noSuchFile(key: string): NodeJS.ErrnoException {
  return Object.assign(new Error(`The file ${key} is not in the storage`), { code: 'ENOENT' });
}

/** All that a key may be, so that none can lead out of its folder. */
export const PLAIN_NAME = /^[\w-][\w.-]{0,254}$/;
