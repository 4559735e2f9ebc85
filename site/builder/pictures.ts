import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import type { Field } from '@mihenk/shared/content/field';
import { LIST_KEYS, type ListKey } from '@mihenk/shared/content/lists';
import type { PublicContent, PublicMedia } from '@mihenk/shared/content/public-content';
import { valuesOfKind } from '../src/cms/lists';
import type { Picture, Pictures } from '../src/cms/model';
import { imageAddresses, isUpload } from '../src/cms/rich-text';
import { linkOrCopy } from './files';
import { inParallel } from './in-parallel';
import { resizeImage } from './resize-image';

const TIMEOUT_MS = 30_000;

function imagesOf(key: ListKey, record: object): Pick<PublicMedia, 'url' | 'updatedAt'>[] {
  const valuesOf = <Value>(kind: Field['kind']): Value[] =>
    valuesOfKind<Value>(key, record, kind).map(([, value]) => value);
  return [
    ...valuesOf<string>('richText')
      .flatMap(imageAddresses)
      .map((url) => ({ url, updatedAt: null })),
    ...valuesOf<PublicMedia>('image'),
    ...valuesOf<PublicMedia>('file').filter(({ mime }) => mime?.startsWith('image/')),
  ];
}

/** Each uploaded image of the content, with the time of its last change where the CMS gives it. */
function uploadedImages(content: PublicContent): Map<string, string | null> {
  const inLists = LIST_KEYS.flatMap((key) =>
    content[key].flatMap((record) => imagesOf(key, record)),
  );
  const media = [...inLists, content.settings.logo];
  return new Map(
    media.flatMap((each) => (each && isUpload(each.url) ? [[each.url, each.updatedAt]] : [])),
  );
}

/** The image is there but cannot be had just now, so the build fails and is tried again. */
class Unavailable extends Error {}

function unavailable(error: unknown): never {
  throw new Unavailable(String(error));
}

async function request(address: string, method: 'GET' | 'HEAD'): Promise<Response> {
  const response = await fetch(address, {
    method,
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unavailable);
  if (response.ok) return response;
  await response.body?.cancel();
  throw new (response.status >= 500 ? Unavailable : Error)(`status ${response.status}`);
}

/** The media library can replace a file and keep its address. */
async function versionOf(address: string): Promise<string> {
  const { headers } = await request(address, 'HEAD');
  return ['etag', 'last-modified', 'content-length'].map((name) => headers.get(name)).join();
}

async function cachedPicture(
  cmsOrigin: string,
  url: string,
  cacheDir: string,
  name: string,
): Promise<Picture> {
  const record = path.join(cacheDir, `${name}.json`);
  if (existsSync(record)) return JSON.parse(readFileSync(record, 'utf8')) as Picture;

  const response = await request(cmsOrigin + url, 'GET');
  const bytes = Buffer.from(await response.arrayBuffer().catch(unavailable));
  const picture = await resizeImage(bytes, url, cacheDir, name);
  // The record comes last and whole, so that an interrupted build leaves no half entry.
  writeFileSync(`${record}.part`, JSON.stringify(picture));
  renameSync(`${record}.part`, record);
  return picture;
}

/** Leaves in the cache the sizes of exactly those images that the content uses. */
export async function preparePictures(
  content: PublicContent,
  cmsOrigin: string,
  cacheDir: string,
): Promise<Pictures> {
  mkdirSync(cacheDir, { recursive: true });
  const pictures = new Map<string, Picture>();
  const inUse = new Set<string>();
  let failure: Error | undefined;

  await inParallel(uploadedImages(content), 2, async ([url, updatedAt]) => {
    if (failure) return;
    try {
      const version = updatedAt ?? (await versionOf(cmsOrigin + url));
      const name = createHash('sha256').update(`${url} ${version}`).digest('hex').slice(0, 16);
      pictures.set(url, await cachedPicture(cmsOrigin, url, cacheDir, name));
      inUse.add(name);
    } catch (error) {
      if (error instanceof Unavailable)
        failure = new Error(`The image ${url} cannot be read from the storage: ${error.message}`);
      else console.warn(`The image ${url} is left out of the site: ${String(error)}`);
    }
  });
  if (failure) throw failure;

  for (const file of readdirSync(cacheDir)) {
    if (!inUse.has(file.replace(/[-.].*/, ''))) rmSync(path.join(cacheDir, file));
  }
  return pictures;
}

export function copyPictures(cacheDir: string, assetsDir: string): void {
  for (const file of readdirSync(cacheDir)) {
    if (file.endsWith('.webp')) linkOrCopy(path.join(cacheDir, file), path.join(assetsDir, file));
  }
}
