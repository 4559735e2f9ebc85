import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { LIST_KEYS } from '@mihenk/shared/content/lists';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Picture } from '../src/cms/model';
import { PictureCache } from './picture-cache';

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

  function contentWith(urls: string[]) {
    const items = urls.map((url) => ({ content: `<img src="${url}">`, image: null }));
    const lists = Object.fromEntries(LIST_KEYS.map((key) => [key, []]));
    return { settings: {}, ...lists, items } as unknown as PublicContent;
  }
  /** As a builder that has just been started. */
  async function prepare(...urls: string[]) {
    const pictureCache = new PictureCache(origin, cache);
    const { pictures } = await pictureCache.prepare(contentWith(urls));
    pictureCache.forgetOthers();
    return pictures as Map<string, Picture>;
  }
  return { origin, cache, downloads, contentWith, prepare };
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

test('many new images are shown as uploaded at once, and resized meanwhile', async () => {
  const bytes = await photo(400, 200);
  const urls = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `/uploads/${name}.jpg`);
  const library = await mediaLibrary(Object.fromEntries(urls.map((url) => [url, bytes])));
  const cache = new PictureCache(library.origin, library.cache);
  const content = library.contentWith(urls);

  const first = await cache.prepare(content, 2);
  expect(first.unresized).toBeGreaterThan(0);
  expect(first.pictures.get('/uploads/f.jpg')).toEqual({ src: '/uploads/f.jpg' });
  cache.forgetOthers();

  await expect
    .poll(async () => (await cache.prepare(content, 2)).unresized, { timeout: 50_000 })
    .toBe(0);
  const { files } = await cache.prepare(content, 2);
  expect(await readdir(library.cache)).toEqual(expect.arrayContaining(files.map(([name]) => name)));
  expect([files.length, library.downloads.length]).toEqual([12, 6]);
});

test('storage that is away fails the build also when it waits for no image', async () => {
  const { origin, cache } = await mediaLibrary({});
  const lists = Object.fromEntries(LIST_KEYS.map((key) => [key, []]));
  const items = [1, 2, 3].map((number) => ({
    image: { url: `/uploads/away-${number}.jpg`, updatedAt: '2030-01-01' },
  }));
  await expect(
    new PictureCache(origin, cache).prepare({ settings: {}, ...lists, items }, 1),
  ).rejects.toThrow('cannot be read from the storage');
});

test('an image whose sizes were removed from the disk is resized again', async () => {
  const { prepare, cache } = await mediaLibrary({ '/uploads/a.jpg': await photo(100, 50) });
  const file = path.basename((await prepare('/uploads/a.jpg')).get('/uploads/a.jpg').src);
  await rm(path.join(cache, file));
  await prepare('/uploads/a.jpg');
  expect(await readdir(cache)).toContain(file);
});

test('an image that was missing is asked for again once its record is read again, and no sooner', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const files = {};
  const { origin, cache, contentWith, downloads } = await mediaLibrary(files);
  const pictureCache = new PictureCache(origin, cache);
  const read = () => ({
    ...contentWith([]),
    items: [{ image: { url: '/uploads/a.jpg', updatedAt: '2030-01-01' } }],
  });
  const content = read();
  expect(await pictureCache.prepare(content)).toMatchObject({ files: [], unresized: 0 });
  files['/uploads/a.jpg'] = await photo(100, 50);
  await pictureCache.prepare(content);
  expect(downloads).toHaveLength(1);
  expect((await pictureCache.prepare(read())).files).toHaveLength(1);
});

test('a cache that cannot be written fails the build, and leaves no image out', async () => {
  const { origin, cache, contentWith } = await mediaLibrary({
    '/uploads/a.jpg': await photo(9, 9),
  });
  const [pictureCache, content] = [
    new PictureCache(origin, cache),
    contentWith(['/uploads/a.jpg']),
  ];
  await rm(cache, { recursive: true });
  await expect(pictureCache.prepare(content)).rejects.toThrow('ENOENT');
  await mkdir(cache);
  expect((await pictureCache.prepare(content)).files).toHaveLength(1);
});
