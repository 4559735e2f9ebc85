import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ReleaseFile } from '@mihenk/shared/release';
import { SITE_ASSETS } from '@mihenk/shared/urls';
import type { Picture } from '../src/cms/model';
import { describeFile } from './compress';

const WIDTHS = [320, 640, 1024, 1600];
const MAX_PIXELS = 100_000_000;

export interface Resized {
  picture: Picture;
  files: [name: string, file: ReleaseFile][];
}

export function cacheName(url: string, version: string): string {
  return createHash('sha256').update(`${url} ${version}`).digest('hex').slice(0, 16);
}

/** Writes an image's sizes into a folder as `<name>-<width>.webp`. Throws if it cannot be read. */
export async function resizeImage(
  bytes: Buffer,
  url: string,
  folder: string,
  name: string,
): Promise<Resized> {
  // Most publishes bring no new image, and need not load it.
  const { default: sharp } = await import('sharp');
  // Each image is read once, so a cache would only hold memory.
  sharp.cache(false);
  const image = sharp(bytes, { animated: true, autoOrient: true, limitInputPixels: MAX_PIXELS });
  const { format, autoOrient: whole } = await image.metadata();
  if (format === 'svg') return { picture: { src: encodeURI(decodeURI(url)), ...whole }, files: [] };

  const sizes = [];
  const files: Resized['files'] = [];
  for (const width of new Set(WIDTHS.map((step) => Math.min(step, whole.width)))) {
    const file = `${name}-${width}.webp`;
    const { data, info } = await image
      .clone()
      .resize({ width })
      .webp({ quality: 78 })
      .toBuffer({ resolveWithObject: true });
    await writeFile(path.join(folder, file), data, { flush: true });
    files.push([file, describeFile(file, data)]);
    sizes.push({ src: `${SITE_ASSETS}/${file}`, width, height: info.pageHeight ?? info.height });
  }
  const srcSet = sizes.map(({ src, width }) => `${src} ${width}w`).join(', ');
  return { picture: { ...sizes.reduce((_, larger) => larger), srcSet }, files };
}
