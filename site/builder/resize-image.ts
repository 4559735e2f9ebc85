import path from 'node:path';
import { SITE_ASSETS } from '@mihenk/shared/urls';
import sharp from 'sharp';
import type { Picture } from '../src/cms/model';

const WIDTHS = [320, 640, 1024, 1600];
const MAX_PIXELS = 100_000_000;

// Each image is read once, so a cache would only hold memory in the warm process.
sharp.cache(false);

/** Writes an image's sizes into a folder as `<name>-<width>.webp`. Throws if it cannot be read. */
export async function resizeImage(
  bytes: Buffer,
  url: string,
  folder: string,
  name: string,
): Promise<Picture> {
  const image = sharp(bytes, { animated: true, autoOrient: true, limitInputPixels: MAX_PIXELS });
  const { format, autoOrient: whole } = await image.metadata();
  if (format === 'svg') return { src: encodeURI(decodeURI(url)), ...whole };

  const sizes = [];
  for (const width of new Set(WIDTHS.map((step) => Math.min(step, whole.width)))) {
    const file = `${name}-${width}.webp`;
    const written = await image
      .clone()
      .resize({ width })
      .webp({ quality: 78 })
      .toFile(path.join(folder, file));
    sizes.push({
      src: `${SITE_ASSETS}/${file}`,
      width,
      height: written.pageHeight ?? written.height,
    });
  }
  const srcSet = sizes.map(({ src, width }) => `${src} ${width}w`).join(', ');
  return { ...sizes.reduce((_, larger) => larger), srcSet };
}
