import type { Field } from '@mihenk/shared/content/field';
import { LIST_KEYS, type ListKey } from '@mihenk/shared/content/lists';
import type { PublicContent, PublicMedia } from '@mihenk/shared/content/public-content';
import pLimit from 'p-limit';
import { valuesOfKind } from '../src/cms/lists';
import type { Picture } from '../src/cms/model';
import { imageAddresses, isUpload } from '../src/cms/rich-text';
import { cacheName } from './resize-image';
import { leaveOut, versionOf } from './uploads';

export interface UploadedImage {
  url: string;
  /** Stands for this version of the image. */
  name: string;
  /** The upload itself, to show until it is resized. Only an image field tells its size. */
  original: Picture;
}

type Mention = Pick<PublicMedia, 'url'> & Partial<PublicMedia>;

const REQUESTS_AT_A_TIME = 8;

// A record is read again when one of its files changes, so its images hold for as long as it does.
const known = new WeakMap<object, UploadedImage[]>();

function mentionsIn(key: ListKey, record: object): Mention[] {
  const valuesOf = <Value>(kind: Field['kind']): Value[] =>
    valuesOfKind<Value>(key, record, kind).map(([, value]) => value);
  return [...new Set(valuesOf<string>('richText').flatMap(imageAddresses))]
    .map((url): Mention => ({ url }))
    .concat(
      valuesOf<PublicMedia>('image'),
      valuesOf<PublicMedia>('file').filter(({ mime }) => mime?.startsWith('image/')),
    );
}

async function identify(mentions: Mention[], cmsOrigin: string): Promise<UploadedImage[]> {
  const images: UploadedImage[] = [];
  for (const { url, updatedAt, width, height } of mentions.filter(({ url }) => isUpload(url))) {
    const version = updatedAt ?? (await versionOf(cmsOrigin, url).catch(leaveOut(url)));
    const original = { src: url, ...(width && height && { width, height }) };
    if (version) images.push({ url, name: cacheName(url, version), original });
  }
  return images;
}

/** Each uploaded image that the content shows, once, beginning with the logo. */
export async function uploadedImages(
  content: PublicContent,
  cmsOrigin: string,
): Promise<UploadedImage[]> {
  const { settings } = content;
  const limit = pLimit(REQUESTS_AT_A_TIME);
  const records: object[] = [];
  const identifying: Promise<unknown>[] = [];
  function add(record: object, mentions: () => Mention[]): void {
    records.push(record);
    if (known.has(record)) return;
    identifying.push(limit(async () => known.set(record, await identify(mentions(), cmsOrigin))));
  }

  add(settings, () => (settings.logo ? [settings.logo] : []));
  for (const key of LIST_KEYS) {
    for (const record of content[key]) add(record, () => mentionsIn(key, record));
  }
  await Promise.all(identifying).finally(() => limit.clearQueue());

  // An image in a text has another name than the same one in a field. The field's is used for both.
  const images = new Map<string, UploadedImage>();
  for (const image of records.flatMap((record) => known.get(record) ?? [])) {
    if (!images.get(image.url)?.original.width) images.set(image.url, image);
  }
  return [...images.values()];
}
