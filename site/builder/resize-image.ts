import { createHash } from 'node:crypto';
import { SITE_ASSETS } from '@mihenk/shared/urls';
import sharp from 'sharp';
import type { Picture } from '../src/cms/model';

const WIDTHS = [320, 640, 1024, 1600];
const MAX_PIXELS = 100_000_000;

// Each image is read once, so a cache would only hold memory in the warm process.
sharp.cache(false);

export interface Sizes {
  picture: Picture;
  files: [name: string, bytes: Buffer][];
}

export function cacheName(url: string, version: string): string {
  return createHash('sha256').update(`${url} ${version}`).digest('hex').slice(0, 16);
}

/** Names each size `<name>-<width>.webp`. Throws if the image cannot be read. */
export async function resizeImage(bytes: Buffer, url: string, name: string): Promise<Sizes> {
  const image = sharp(bytes, { animated: true, autoOrient: true, limitInputPixels: MAX_PIXELS });
  const { format, autoOrient: whole } = await image.metadata();
  if (format === 'svg') return { picture: { src: encodeURI(decodeURI(url)), ...whole }, files: [] };

  const sizes = [];
  const files: Sizes['files'] = [];
  for (const width of new Set(WIDTHS.map((step) => Math.min(step, whole.width)))) {
    const file = `${name}-${width}.webp`;
    const { data, info } = await image
      .clone()
      .resize({ width })
      .webp({ quality: 78 })
      .toBuffer({ resolveWithObject: true });
    files.push([file, data]);
    sizes.push({ src: `${SITE_ASSETS}/${file}`, width, height: info.pageHeight ?? info.height });
  }
  const srcSet = sizes.map(({ src, width }) => `${src} ${width}w`).join(', ');
  return { picture: { ...sizes.reduce((_, larger) => larger), srcSet }, files };
}
