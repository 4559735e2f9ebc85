import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { MediaFile } from '@mihenk/shared/contracts/media';
import sharp from 'sharp';
import { run } from '../../ops/support/processes';
import { LAUNCHER } from '../../ops/support/root';
import { createScratch } from '../../ops/support/scratch';
import { freePort } from '../../ops/support/ports';
import { bodyOf, createClient, multipart, signIn, type Client } from '../harness/client';
import { startProduct, type Product } from '../harness/product';
import { publishItem } from '../harness/site';
import { waitFor } from '../harness/wait';
import type { Bench } from './benchmark';
import { placeOf, withSql } from './tools/databases';
import { median, millisecondsOf } from './tools/statistics';

const PHOTOS = 100;
const FILES = 10_000;

/** Twelve megapixels of blurred noise, which takes about as much room as a phone's photo. */
function samplePhoto(): Promise<Buffer> {
  const raw = { width: 1000, height: 750, channels: 3 } as const;
  return sharp(randomBytes(raw.width * raw.height * raw.channels), { raw })
    .resize(4000)
    .jpeg({ quality: 60 })
    .toBuffer();
}

async function addPhotos(admin: Client): Promise<MediaFile[]> {
  const file = { name: 'photo.jpg', type: 'image/jpeg', bytes: await samplePhoto() };
  const photos: MediaFile[] = [];
  while (photos.length < PHOTOS)
    photos.push(await bodyOf(admin.post<MediaFile>('/api/media', multipart({ file }))));
  for (const { url } of photos) await publishItem(admin, { type: 'news', image: url });
  return photos;
}

async function restoreElsewhere(bench: Bench, product: Product): Promise<string> {
  const { folder } = await bench.keep(createScratch());
  const [backup, dataDir] = [path.join(folder, 'backup.tar'), path.join(folder, 'data')];
  for (const [command, DATA_DIR] of Object.entries({ backup: product.dataDir, restore: dataDir })) {
    if (!(await run(process.execPath, [LAUNCHER, command, backup], { env: { DATA_DIR } })))
      throw new Error(`The ${command} failed.`);
  }
  return dataDir;
}

async function loadWithPictures(visitor: Client, page: string): Promise<void> {
  const html = await bodyOf(visitor.get<string>(page));
  for (const [, src = ''] of html.matchAll(/<img[^>]* src="([^"]+)"/g))
    await bodyOf(visitor.get(src));
}

async function reportFirstPages(bench: Bench, product: Product, dataDir: string): Promise<void> {
  const PORT = String(await freePort());
  const visitor = createClient(`http://127.0.0.1:${PORT}`);
  const starting = bench.keep(startProduct({ dataDir, env: { PORT } }));
  await waitFor('the port', () => visitor.get('/healthz').catch(() => undefined));
  const began = performance.now();
  await Promise.all(['/', '/verify', '/news'].map((page) => loadWithPictures(visitor, page)));
  bench.report({
    label: `After a restore with ${PHOTOS} photos, pages with pictures`,
    value: (performance.now() - began) / 1000,
    unit: 's',
    target: { atMost: 5 },
  });

  const admin = await signIn((await starting).url, product.admin);
  const isLive = async (): Promise<boolean> =>
    (await bodyOf(admin.get<{ state: string }>('/api/site-build'))).state === 'live';
  await waitFor('the photos to be resized', isLive, { timeoutMs: 600_000, everyMs: 500 });
  bench.report({
    label: 'All of them resized',
    value: (performance.now() - began) / 1000,
    unit: 's',
  });
}

async function reportLibrary(bench: Bench, admin: Client, photo: MediaFile): Promise<void> {
  const requests = {
    details: `/api/media/${photo.id}`,
    list: '/api/media',
    search: '/api/media?q=photo',
  };
  for (const [what, address] of Object.entries(requests)) {
    const times: number[] = [];
    while (times.length < 20) times.push(await millisecondsOf(() => bodyOf(admin.get(address))));
    bench.report({ label: `At ${FILES} files, ${what}`, value: median(times), unit: 'ms' });
  }
}

/** The first pages after a restore with many photos, and a media library of many files. */
export async function media(bench: Bench): Promise<void> {
  const product = await bench.keep(startProduct());
  const admin = await signIn(product.url, product.admin);
  const [photo] = await addPhotos(admin);
  if (!photo) throw new Error('No photo was uploaded.');
  await product.kill();
  await reportFirstPages(bench, product, await restoreElsewhere(bench, product));

  await withSql(placeOf(product), (sql) =>
    sql.run(`
      with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${FILES})
      insert into files (document_id, name, mime, size, url, created_at, updated_at)
      select 'copy' || n, n || '.jpg', mime, size, '/uploads/' || n || '.jpg', created_at, updated_at
      from copies, files where files.id = ${photo.id}`),
  );
  await product.restart();
  await reportLibrary(bench, admin, photo);
}
