import { open } from 'node:fs/promises';
import { DOCUMENT_ENDINGS } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { splitFileName } from '@mihenk/shared/text/file-name';
import type { Upload } from '../../http/read-form';
import type { RevisionRow } from './document-rows';

type Ending = (typeof DOCUMENT_ENDINGS)[number];

const PDF = 'application/pdf';
const OLD_WORD = 'application/msword';
const WORD = [
  OLD_WORD,
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  'application/rtf',
];
const IMAGE = ['image/jpeg', 'image/png', 'image/apng', 'image/gif'];
const VIDEO = ['video/mp4', 'video/quicktime', 'video/x-m4v'];

/** Phones and Word mix up the endings within a kind, and such files still open. */
const CONTENT_BY_ENDING: Record<Ending, readonly string[]> = {
  '.pdf': [PDF],
  '.doc': WORD,
  '.docx': WORD,
  '.jpg': IMAGE,
  '.jpeg': IMAGE,
  '.png': IMAGE,
  '.gif': IMAGE,
  '.mp4': VIDEO,
  '.mov': VIDEO,
};

/** PDF readers allow up to a kilobyte before the header, and some scanners put bytes there. */
async function hasLatePdfHeader(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle
    .read(Buffer.alloc(1024), 0, 1024, 0)
    .finally(() => handle.close());
  return /%PDF-[12]\.\d/.test(buffer.toString('latin1'));
}

async function contentTypeOf(file: string): Promise<string | undefined> {
  const { fileTypeFromFile } = await import('file-type');
  const found = await fileTypeFromFile(file).catch(() => undefined);
  if (found) return found.mime === 'application/x-cfb' ? OLD_WORD : found.mime;
  return (await hasLatePdfHeader(file)) ? PDF : undefined;
}

export type FileColumns = Pick<RevisionRow, 'file_name' | 'file_size' | 'sha256'> & {
  mime_type: string;
};

/** Refuses a file whose content is not of the kind that its name claims. */
export async function inspectDocumentFile({
  path,
  name,
  size,
  sha256,
}: Upload): Promise<FileColumns> {
  if (size === 0) throw Refusal.at('file', 'file_empty', { file: name });
  const ending = DOCUMENT_ENDINGS.find(
    (known) => known === splitFileName(name).ending.toLowerCase(),
  );
  if (!ending)
    throw Refusal.at('file', 'file_type', { file: name, types: DOCUMENT_ENDINGS.join(', ') });
  const mimeType = await contentTypeOf(path);
  if (!mimeType || !CONTENT_BY_ENDING[ending].includes(mimeType)) {
    throw Refusal.at('file', 'file_content', { file: name, ending });
  }
  return { file_name: name, file_size: size, mime_type: mimeType, sha256 };
}
