import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import {
  ENCODING_ENDINGS,
  RELEASE_FILES,
  RELEASE_MANIFEST,
  type Encoding,
  type ReleaseFile,
  type ReleaseManifest,
} from '@mihenk/shared/release';
import { filesBelow, linkOrCopy } from './files';
import { inParallel } from './in-parallel';
import { inlineScriptHashes } from './inline-scripts';

export interface SealOptions extends Partial<Pick<ReleaseManifest, 'redirects' | 'maintenance'>> {
  previousReleaseDir?: string;
}

const COMPRESSIBLE = /\.(?:html|css|m?js|json|xml|svg|txt|webmanifest)$/;
const TWIN = /\.(?:br|gz)$/;
const SMALLEST_COMPRESSED = 256;
const ENCODINGS: Encoding[] = ['br', 'gzip'];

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

/** The previous release's compressed files by hash. Without one, everything is compressed anew. */
function reusableFiles(releaseDir: string | undefined): Map<string, string> {
  if (!releaseDir) return new Map();
  try {
    const manifest = readFileSync(path.join(releaseDir, RELEASE_MANIFEST), 'utf8');
    return new Map(
      Object.entries((JSON.parse(manifest) as ReleaseManifest).files)
        .filter(([, file]) => file.encodings.length > 0)
        .map(([name, file]) => [file.hash, path.join(releaseDir, RELEASE_FILES, name)]),
    );
  } catch {
    return new Map();
  }
}

async function writeTwins(file: string, bytes: Buffer, sameAs: string | undefined): Promise<void> {
  for (const encoding of ENCODINGS) {
    const ending = ENCODING_ENDINGS[encoding];
    if (!sameAs || !reused(sameAs + ending, file + ending)) {
      writeFileSync(file + ending, await compress(file, bytes, encoding));
    }
  }
}

function reused(from: string, to: string): boolean {
  try {
    linkOrCopy(from, to);
    return true;
  } catch {
    return false;
  }
}

/** Turns the static files in `<releaseDir>/public` into a release that the server can serve. */
export async function sealRelease(
  releaseDir: string,
  { previousReleaseDir, redirects = {}, maintenance = false }: SealOptions = {},
): Promise<ReleaseManifest> {
  const folder = path.join(releaseDir, RELEASE_FILES);
  const reusable = reusableFiles(previousReleaseDir);
  const files: Record<string, ReleaseFile> = {};
  const scriptHashes = new Set<string>();

  const names = filesBelow(folder).filter((name) => !TWIN.test(name));
  await inParallel(names, 8, async (name) => {
    const file = path.join(folder, name);
    const bytes = readFileSync(file);
    const hash = createHash('sha256').update(bytes).digest('base64url').slice(0, 22);
    const compressed = COMPRESSIBLE.test(name) && bytes.length >= SMALLEST_COMPRESSED;
    files[name] = { hash, size: bytes.length, encodings: compressed ? ENCODINGS : [] };
    if (name.endsWith('.html')) {
      for (const source of inlineScriptHashes(bytes.toString())) scriptHashes.add(source);
    }
    if (compressed) await writeTwins(file, bytes, reusable.get(hash));
  });

  const manifest = { files, scriptHashes: [...scriptHashes].sort(), redirects, maintenance };
  writeFileSync(path.join(releaseDir, RELEASE_MANIFEST), JSON.stringify(manifest));
  return manifest;
}
