import { config } from '../runtime/current-config';
import { filesOnDisk, mediaOnDisk } from './disk';
import type { FileStore } from './file-store';
import { s3Store } from './s3/s3-store';

const filesInS3 = s3Store('files/');
const mediaInS3 = s3Store('media/');

export function isS3(): boolean {
  return config().s3Url !== undefined;
}

/** Customers' files, by their `file_key`. */
export function privateStore(): FileStore {
  return isS3() ? filesInS3 : filesOnDisk;
}

/** The media library, by the names below `/uploads`. */
export function mediaStore(): FileStore {
  return isS3() ? mediaInS3 : mediaOnDisk;
}

export async function holdsAnyFile(store: FileStore): Promise<boolean> {
  for await (const key of store.keys()) if (key) return true;
  return false;
}
