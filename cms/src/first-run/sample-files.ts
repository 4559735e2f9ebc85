import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Core } from '@strapi/strapi';
import { lookup } from 'mime-types';
import sharp from 'sharp';
import { FILE_UID } from '../api/content/store/rows';
import { productPath } from '../runtime/current-config';

async function addSampleFile(cms: Core.Strapi, folder: string, name: string): Promise<number> {
  const buffer = await readFile(path.join(folder, name));
  const mime = lookup(name) || 'application/octet-stream';
  const { name: stem, ext } = path.parse(name);
  const { width, height } = mime.startsWith('image/')
    ? await sharp(buffer).metadata()
    : { width: null, height: null };
  // The stored name is fixed, so a start that was cut off overwrites its own leftovers.
  const file = {
    name,
    hash: `sample-${stem}`,
    ext,
    mime,
    width,
    height,
    // Kilobytes with two decimals, as Strapi keeps them. PostgreSQL would round a third, SQLite not.
    size: Math.round(buffer.length / 10) / 100,
  };

  // Strapi's upload service would also resize each image, which costs seconds.
  const stored = { ...file, buffer, url: '' };
  const upload = cms.plugin('upload') as unknown as {
    provider: { upload(file: object): Promise<void> };
  };
  await upload.provider.upload(stored);
  const { provider } = cms.config.get<{ provider: string }>('plugin::upload');
  const row: { id: number } = await cms.db
    .query(FILE_UID)
    .create({ select: ['id'], data: { ...file, url: stored.url, provider, folderPath: '/' } });
  return row.id;
}

/** Puts the shipped sample files into the media library, and gives their ids by name. */
export async function addSampleFiles(cms: Core.Strapi): Promise<Map<string, number>> {
  const folder = productPath('cms/dist/samples');
  const ids = new Map<string, number>();
  for (const name of await readdir(folder)) ids.set(name, await addSampleFile(cms, folder, name));
  return ids;
}
