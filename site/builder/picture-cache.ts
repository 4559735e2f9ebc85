import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import type { ReleaseFile } from '@mihenk/shared/release';
import pLimit from 'p-limit';
import type { Picture, Pictures } from '../src/cms/model';
import { describeFile } from './compress';
import { resizeImage, type Sizes } from './resize-image';
import { uploadedImages, type UploadedImage } from './uploaded-images';
import { download, leaveOut } from './uploads';

const IMAGES_AT_A_TIME = 2;

interface Resized {
  picture: Picture;
  files: [name: string, file: ReleaseFile][];
}

export interface PreparedPictures {
  pictures: Pictures;
  /** The files in the cache's folder that those pictures are made of. */
  files: Resized['files'];
  /** How many are shown as they were uploaded, because they are still being resized. */
  unresized: number;
}

/** The sizes of each uploaded image, made once and kept in a folder that holds nothing else. */
export class PictureCache {
  private readonly limit = pLimit(IMAGES_AT_A_TIME);
  private readonly known = new Map<string, Resized | 'waiting'>();
  /** An image is a new object whenever its record is read again, and then gets another try. */
  private readonly unreadable = new WeakSet<UploadedImage>();
  private inUse = new Set<string>();
  private isSwept = false;

  constructor(
    private readonly cmsOrigin: string,
    private readonly dir: string,
  ) {
    mkdirSync(dir, { recursive: true });
  }

  /** Waits for new images to be resized, unless more than `mostAwaited` are in line. */
  async prepare(content: PublicContent, mostAwaited = Infinity): Promise<PreparedPictures> {
    const images = await uploadedImages(content, this.cmsOrigin);
    this.inUse = new Set(images.map(({ name }) => name));
    const fresh = images.filter(
      (image) =>
        !this.known.has(image.name) && !this.unreadable.has(image) && !this.readRecord(image.name),
    );
    const ahead = this.limit.activeCount + this.limit.pendingCount;
    const resizing = fresh.map((image) => this.resize(image));
    // An image that fails with nobody waiting for it is new again at the next build.
    for (const each of resizing) each.catch(() => undefined);
    if (ahead + fresh.length <= mostAwaited) await Promise.all(resizing);
    // The first one shows whether the storage can be read at all.
    else if (ahead === 0) await resizing[0];

    const pictures = new Map<string, Picture>();
    const files: Resized['files'] = [];
    let unresized = 0;
    for (const image of images) {
      const { url, name, original } = image;
      const known = this.known.get(name);
      if (typeof known === 'object') {
        pictures.set(url, known.picture);
        files.push(...known.files);
      } else if (!this.unreadable.has(image)) {
        pictures.set(url, original);
        unresized += 1;
      }
    }
    return { pictures, files, unresized };
  }

  /** Removes the images that the content no longer uses. */
  forgetOthers(): void {
    for (const [name, known] of this.known) {
      if (this.inUse.has(name) || known === 'waiting') continue;
      this.known.delete(name);
      this.isSwept = false;
    }
    if (this.isSwept) return;
    for (const file of readdirSync(this.dir)) {
      if (!this.known.has(file.replace(/[-.].*/, '')))
        rmSync(path.join(this.dir, file), { recursive: true, force: true });
    }
    this.isSwept = true;
  }

  private recordOf(name: string): string {
    return path.join(this.dir, `${name}.json`);
  }

  private readRecord(name: string): boolean {
    if (!existsSync(this.recordOf(name))) return false;
    const resized = JSON.parse(readFileSync(this.recordOf(name), 'utf8')) as Resized;
    const isWhole = resized.files.every(([file]) => existsSync(path.join(this.dir, file)));
    if (isWhole) this.known.set(name, resized);
    return isWhole;
  }

  private async resize(image: UploadedImage): Promise<void> {
    const { url, name } = image;
    this.known.set(name, 'waiting');
    try {
      const sizes = await this.limit(async () =>
        resizeImage(await download(this.cmsOrigin, url), url, name),
      ).catch(leaveOut(url));
      if (sizes) this.known.set(name, await this.store(name, sizes));
      else this.unreadable.add(image);
    } finally {
      if (this.known.get(name) === 'waiting') this.known.delete(name);
    }
  }

  /** The record comes last and whole, so that an interrupted build leaves no half entry. */
  private async store(name: string, { picture, files }: Sizes): Promise<Resized> {
    for (const [file, bytes] of files)
      await writeFile(path.join(this.dir, file), bytes, { flush: true });
    const resized: Resized = {
      picture,
      files: files.map(([file, bytes]) => [file, describeFile(file, bytes)]),
    };
    const record = this.recordOf(name);
    await writeFile(`${record}.part`, JSON.stringify(resized), { flush: true });
    await rename(`${record}.part`, record);
    return resized;
  }
}
