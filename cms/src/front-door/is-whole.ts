import { statSync } from 'node:fs';
import path from 'node:path';
import { ENCODING_ENDINGS, RELEASE_FILES } from '@mihenk/shared/release';
import type { StaticFolder } from './static-folder';

/**
 * A release is not flushed to disk, since it can be built again. So after a power cut it may have
 * its stamp, and files that are empty or missing.
 */
export function isWhole({ dir, manifest }: StaticFolder): boolean {
  const sizeOf = (file: string): number | undefined =>
    statSync(path.join(dir, RELEASE_FILES, file), { throwIfNoEntry: false })?.size;
  return Object.entries(manifest.files).every(
    ([file, { size, encodings }]) =>
      sizeOf(file) === size && encodings.every((each) => sizeOf(file + ENCODING_ENDINGS[each])),
  );
}
