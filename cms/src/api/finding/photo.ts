import { createHash } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { Refusal } from '@mihenk/shared/errors';
import { isHeicName, MAX_PHOTO_MEGAPIXELS, PHOTO_ENDINGS } from '@mihenk/shared/findings';
import sharp from 'sharp';
import { transaction } from '../../db/database';
import type { Upload } from '../../http/read-form';
import { inspectFile } from '../../storage/inspect-file';
import { keepFile } from '../../storage/private-files';
import type { PhotoColumns } from './finding-rows';

const LONG_SIDE = 2560;

/** Also by content, since a HEIC photo that was renamed to `.jpg` is still one. */
async function isHeic({ name, path }: Upload): Promise<boolean> {
  const { fileTypeFromFile } = await import('file-type');
  const found = await fileTypeFromFile(path).catch(() => undefined);
  return isHeicName(name) || /^image\/hei[cf]/.test(found?.mime ?? '');
}

/** Drawn anew: upright, of a size for a phone's connection, and without the place where it was taken. */
async function redraw({ path, name }: Upload): Promise<Buffer> {
  try {
    // Some phones write JPEGs that draw a warning and are sound.
    return await sharp(path, { limitInputPixels: MAX_PHOTO_MEGAPIXELS * 1e6, failOn: 'error' })
      .rotate()
      .resize(LONG_SIDE, LONG_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 85 })
      .toBuffer();
  } catch {
    throw Refusal.at('file', 'photo_unreadable', { file: name, max: MAX_PHOTO_MEGAPIXELS });
  }
}

/** Checks and stores the photo, if there is one, then runs `record` in a transaction. */
export async function withPhoto<T>(
  upload: Upload | undefined,
  record: (photo?: PhotoColumns) => Promise<T>,
): Promise<T> {
  if (!upload) return transaction(() => record());
  if (await isHeic(upload)) throw Refusal.at('file', 'photo_heic');
  await inspectFile(upload, PHOTO_ENDINGS);
  const bytes = await redraw(upload);
  const photo: Upload = {
    path: `${upload.path}.jpg`,
    name: upload.name,
    size: bytes.length,
    sha256: createHash('sha256').update(bytes).digest('hex'),
  };
  try {
    await writeFile(photo.path, bytes, { mode: 0o600, flush: true });
    return await keepFile(photo, (key) =>
      record({ photo_file_key: key, photo_size: photo.size, photo_sha256: photo.sha256 }),
    );
  } finally {
    await rm(photo.path, { force: true });
  }
}
