import { open } from 'node:fs/promises';
import { Refusal } from '@mihenk/shared/errors';
import { splitFileName } from '@mihenk/shared/text/file-name';

const PDF = 'application/pdf';
const SVG = 'image/svg+xml';
const OLD_WORD = 'application/msword';
const WORD = [
  OLD_WORD,
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  'application/rtf',
];
const IMAGE = ['image/jpeg', 'image/png', 'image/apng', 'image/gif', 'image/webp', 'image/avif'];
const VIDEO = ['video/mp4', 'video/quicktime', 'video/x-m4v', 'video/webm'];

/** Phones, browsers and Word mix up the endings within a kind, and such files still open. */
const CONTENT_BY_ENDING = {
  '.pdf': [PDF],
  '.doc': WORD,
  '.docx': WORD,
  '.jpg': IMAGE,
  '.jpeg': IMAGE,
  '.png': IMAGE,
  '.gif': IMAGE,
  '.webp': IMAGE,
  '.avif': IMAGE,
  '.svg': [SVG],
  '.mp4': VIDEO,
  '.mov': VIDEO,
  '.webm': VIDEO,
};
export type Ending = keyof typeof CONTENT_BY_ENDING;

async function headOf(file: string): Promise<string> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read({ position: 0 }).finally(() => handle.close());
  return buffer.toString('latin1', 0, bytesRead);
}

/** Whether the first element, past any declaration, comment or doctype, is `svg`. */
function isSvg(head: string): boolean {
  return /^svg[\s>]/.test(
    /<([A-Za-z][^]{0,3})/.exec(head.replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1] ?? '',
  );
}

async function contentTypeOf(file: string): Promise<string | undefined> {
  const { fileTypeFromFile } = await import('file-type');
  const found = (await fileTypeFromFile(file).catch(() => undefined))?.mime;
  if (found === 'application/x-cfb') return OLD_WORD;
  if (found && found !== 'application/xml') return found;
  const head = await headOf(file);
  if (isSvg(head)) return SVG;
  // PDF readers allow up to a kilobyte before the header, and some scanners put bytes there.
  return /%PDF-[12]\.\d/.test(head.slice(0, 1024)) ? PDF : undefined;
}

/** Gives the type of a file's content, and refuses one that is not of the kind its name claims. */
export async function inspectFile(
  { path, name, size }: { path: string; name: string; size: number },
  accepted: readonly Ending[],
): Promise<string> {
  if (size === 0) throw Refusal.at('file', 'file_empty', { file: name });
  const ending = accepted.find((known) => known === splitFileName(name).ending.toLowerCase());
  if (!ending) throw Refusal.at('file', 'file_type', { file: name, types: accepted.join(', ') });
  const mimeType = await contentTypeOf(path);
  if (!mimeType || !CONTENT_BY_ENDING[ending].includes(mimeType)) {
    throw Refusal.at('file', 'file_content', { file: name, ending });
  }
  return mimeType;
}
