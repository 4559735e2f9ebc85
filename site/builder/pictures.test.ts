import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { LIST_KEYS } from '@mihenk/shared/content/lists';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { preparePictures } from './pictures';

function photo(width: number, height: number, orientation = 1) {
  return sharp({ create: { width, height, channels: 3, background: '#0b5cad' } })
    .withMetadata({ orientation })
    .jpeg()
    .toBuffer();
}

async function mediaLibrary(files: Record<string, Buffer>) {
  const downloads: string[] = [];
  const server = createServer(({ url = '', method }, response) => {
    if (method === 'GET') downloads.push(url);
    const bytes = files[url];
    const absent = url.includes('away') ? 503 : 404;
    response.writeHead(bytes ? 200 : absent, { ETag: `"${bytes?.length}"` }).end(bytes);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const cache = await mkdtemp(path.join(tmpdir(), 'pictures-'));
  onTestFinished(async () => {
    server.close();
    await rm(cache, { recursive: true });
  });

  function prepare(...urls: string[]) {
    const items = urls.map((url) => ({ content: `<img src="${url}">`, image: null }));
    const content = {
      settings: {},
      ...Object.fromEntries(LIST_KEYS.map((key) => [key, []])),
      items,
    };
    return preparePictures(content as unknown as PublicContent, origin, cache);
  }
  return { origin, cache, downloads, prepare };
}

test('a photo is turned upright and resized to WebP, never enlarged', async () => {
  const { prepare, cache } = await mediaLibrary({ '/uploads/a.jpg': await photo(1400, 700, 6) });
  const picture = (await prepare('/uploads/a.jpg')).get('/uploads/a.jpg');

  expect(picture).toMatchObject({ width: 700, height: 1400 });
  expect(picture?.srcSet?.match(/\d+w\b/g)).toEqual(['320w', '640w', '700w']);
  const largest = path.join(cache, path.basename(picture?.src ?? ''));
  expect(await sharp(largest).metadata()).toMatchObject({
    format: 'webp',
    width: 700,
    height: 1400,
  });
});

test('an image is processed again only when it is replaced, and forgotten when unused', async () => {
  const files = { '/uploads/a.jpg': await photo(100, 50) };
  const { prepare, downloads, cache } = await mediaLibrary(files);
  expect(await prepare('/uploads/a.jpg')).toEqual(await prepare('/uploads/a.jpg'));
  expect(downloads).toHaveLength(1);

  files['/uploads/a.jpg'] = await photo(300, 200);
  expect((await prepare('/uploads/a.jpg')).get('/uploads/a.jpg')?.width).toBe(300);

  await prepare();
  expect(await readdir(cache)).toEqual([]);
});

test('a broken or missing image is left out, and an outside one is never fetched', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const whole = await photo(400, 400);
  const { prepare, downloads, origin } = await mediaLibrary({
    '/uploads/cut.jpg': whole.subarray(0, -400),
    '/uploads/whole.jpg': whole,
  });
  const pictures = await prepare(
    '/uploads/cut.jpg',
    '/uploads/gone.jpg',
    '/uploads/whole.jpg',
    `${origin}/outside.jpg`,
  );

  expect([...pictures.keys()]).toEqual(['/uploads/whole.jpg']);
  expect(warn).toHaveBeenCalledTimes(2);
  expect(downloads).not.toContain('/outside.jpg');
});

test('storage that is away fails the build, where leaving the image out would last', async () => {
  const { prepare } = await mediaLibrary({});
  await expect(prepare('/uploads/away.jpg')).rejects.toThrow('cannot be read from the storage');
});
