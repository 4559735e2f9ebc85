import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import { finished, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FileLimit } from '@mihenk/shared/contracts/contract';
import { Refusal } from '@mihenk/shared/errors';
import { cleanFileName } from '@mihenk/shared/text/file-name';
import busboy, { type Busboy } from 'busboy';
import { dataPath } from '../runtime/current-config';

const MB = 1024 * 1024;
const MAX_FIELDS = 50;
const MAX_FIELD_BYTES = 16 * 1024;

/** A file that has arrived whole, in the scratch folder. */
export interface Upload {
  path: string;
  name: string;
  size: number;
  sha256: string;
}

interface Form {
  fields: Record<string, string>;
  upload?: Upload;
}

async function receive(part: Readable, name: string, file: string): Promise<Upload> {
  const hash = createHash('sha256');
  let size = 0;
  part.on('data', (chunk: Buffer) => {
    hash.update(chunk);
    size += chunk.length;
  });
  await pipeline(part, createWriteStream(file, { mode: 0o600, flush: true }));
  return { path: file, name, size, sha256: hash.digest('hex') };
}

function createParser(request: IncomingMessage, maxBytes: number): Busboy {
  try {
    return busboy({
      headers: request.headers,
      defParamCharset: 'utf8',
      // Busboy reports a file that merely reaches its limit.
      limits: { fileSize: maxBytes + 1, files: 1, fields: MAX_FIELDS, fieldSize: MAX_FIELD_BYTES },
    });
  } catch {
    throw new Refusal('malformed_upload');
  }
}

/** Browsers and `fetch` escape these three in a part's file name. */
function unescapeName(sent: string): string {
  return sent.replace(/%(22|0D|0A)/g, (escape) => decodeURIComponent(escape));
}

/** Streams a multipart body, with at most one file. Whatever goes wrong, no file is left. */
export async function readForm(
  request: IncomingMessage,
  { maxMb, tooLarge: code = 'file_too_large' }: FileLimit,
): Promise<Form> {
  const maxBytes = Math.floor(maxMb * MB);
  const isSurelyTooLarge =
    Number(request.headers['content-length']) > maxBytes + MAX_FIELDS * MAX_FIELD_BYTES + MB;
  const parser = createParser(request, maxBytes);
  const file = path.join(dataPath('temporary'), randomUUID());
  const fields = new Map<string, string>();
  let receiving: Promise<Upload> | undefined;

  try {
    await new Promise<void>((resolve, reject) => {
      const malformed = (): void => reject(new Refusal('malformed_upload'));
      parser.on('field', (name, value, { valueTruncated }) => {
        if (valueTruncated)
          reject(Refusal.at(name, 'body_too_large', { max: MAX_FIELD_BYTES / 1024 }));
        fields.set(name, value);
      });
      parser.on('file', (_field, part, { filename }) => {
        // A file input that was left empty still sends a part.
        if (!filename) return void part.on('error', malformed).resume();
        const name = cleanFileName(unescapeName(filename));
        const tooLarge = (): void => reject(Refusal.at('file', code, { file: name, max: maxMb }));
        if (isSurelyTooLarge) tooLarge();
        part.on('limit', tooLarge);
        receiving = receive(part, name, file);
        receiving.catch((error: Error) => ('syscall' in error ? reject(error) : malformed()));
      });
      parser.on('filesLimit', () => reject(new Refusal('one_file_only')));
      parser.on('fieldsLimit', malformed).on('error', malformed).on('close', resolve);
      finished(request, (error) => error && malformed());
      request.pipe(parser);
    });
    return { fields: Object.fromEntries(fields), upload: await receiving };
  } catch (error) {
    request.unpipe(parser);
    parser.destroy();
    await receiving?.catch(() => undefined);
    await rm(file, { force: true });
    throw error;
  }
}
