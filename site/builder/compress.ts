import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { ENCODING_ENDINGS, type Encoding, type ReleaseFile } from '@mihenk/shared/release';
import { digestOf } from './digest';

const COMPRESSIBLE = /\.(?:html|css|m?js|json|xml|svg|txt|webmanifest)$/;
const SMALLEST_COMPRESSED = 256;

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);

function compress(name: string, bytes: Buffer, encoding: Encoding): Promise<Buffer> {
  if (encoding === 'gzip') return gzip(bytes);
  return brotli(bytes, {
    params: {
      // Pages are many and change with the content; assets are compressed once and then reused.
      [zlib.constants.BROTLI_PARAM_QUALITY]: /\.(?:html|xml)$/.test(name) ? 5 : 9,
      [zlib.constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
    },
  });
}

/** A file's entry in a manifest. */
export function describeFile(name: string, bytes: Buffer): ReleaseFile {
  const isCompressed = COMPRESSIBLE.test(name) && bytes.length >= SMALLEST_COMPRESSED;
  return {
    hash: digestOf(bytes),
    size: bytes.length,
    encodings: isCompressed ? ['br', 'gzip'] : [],
  };
}

export async function writeTwins(
  file: string,
  bytes: Buffer,
  encodings: Encoding[],
): Promise<void> {
  await Promise.all(
    encodings.map(async (encoding) =>
      writeFileSync(file + ENCODING_ENDINGS[encoding], await compress(file, bytes, encoding)),
    ),
  );
}
