import type { MediaFile } from '@mihenk/shared/contracts/media';
import { Refusal } from '@mihenk/shared/errors';
import type { MediaType } from '@mihenk/shared/media-limits';
import { rowNumber } from '../../db/row-number';
import { bytesOf, FILE_UID, type MediaRow } from '../content/store/rows';

export interface FileRow extends MediaRow {
  caption: string | null;
  /** The smaller copies of an image. */
  formats: Record<string, { url: string }> | null;
  createdAt: string;
}

interface FileTexts {
  name?: string;
  alternativeText?: string | null;
  caption?: string | null;
}

/** What we use of the upload plugin, whose services come without types. */
interface UploadPlugin {
  provider: object;
  service(name: 'upload'): {
    upload(sent: { data: { fileInfo: FileTexts }; files: object }): Promise<[FileRow]>;
    remove(file: FileRow): Promise<unknown>;
  };
  service(name: 'image-manipulation'): {
    isImage(file: { filepath: string }): Promise<boolean>;
    generateFileName(name: string): string;
  };
}

export function uploadPlugin(): UploadPlugin {
  return strapi.plugin('upload') as unknown as UploadPlugin;
}

export function findFiles(where: object): Promise<FileRow[]> {
  return strapi.db.query(FILE_UID).findMany({ where, orderBy: { id: 'desc' } });
}

/** Those of the file and of its smaller copies. */
export function addressesOf({ url, formats }: FileRow): string[] {
  return [url, ...Object.values(formats ?? {}).map((copy) => copy.url)];
}

export async function requireFile(id: string): Promise<FileRow> {
  const [file] = await findFiles({ id: rowNumber(id) });
  if (!file) throw new Refusal('not_found');
  return file;
}

export function typeOf({ mime }: Pick<FileRow, 'mime'>): MediaType {
  if (mime.startsWith('image/')) return 'image';
  return mime.startsWith('video/') ? 'video' : 'document';
}

export function presentFile(file: FileRow): MediaFile {
  const type = typeOf(file);
  return {
    id: String(file.id),
    name: file.name,
    type,
    url: file.url,
    thumbnailUrl: type === 'image' ? (file.formats?.thumbnail?.url ?? file.url) : null,
    mimeType: file.mime,
    size: bytesOf(file),
    width: file.width,
    height: file.height,
    alt: file.alternativeText || null,
    description: file.caption || null,
    uploadedAt: file.createdAt,
    updatedAt: file.updatedAt,
  };
}

/** Starts a rebuild, as the plugin's own writes do. To be called once the write is committed. */
export function announce(event: 'media.update' | 'media.delete', { id }: FileRow): void {
  void strapi.eventHub.emit(event, { media: { id } });
}
