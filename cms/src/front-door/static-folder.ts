import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import {
  ENCODING_ENDINGS,
  RELEASE_FILES,
  RELEASE_MANIFEST,
  type Encoding,
  type ReleaseFile,
  type ReleaseManifest,
} from '@mihenk/shared/release';
import { APP_ASSETS, isUnder, SITE_ASSETS } from '@mihenk/shared/urls';
import { contentType } from 'mime-types';
import { baseHeaders, pageHeaders } from '../http/security-headers';
import { isFresh } from '../http/send-bytes';
import { acceptedEncoding } from './accepted-encoding';

/** Files are kept in memory as they are asked for, until this much is held. */
const MEMORY_BUDGET = 64 * 1024 * 1024;

export const HASHED_CACHING = 'public, max-age=31536000, immutable';

export interface Prepared {
  headers: Record<string, string> & { ETag: string };
  body: Buffer;
}

export function isHashedAsset(file: string): boolean {
  return isUnder(file, SITE_ASSETS) || isUnder(file, APP_ASSETS);
}

/** Serves a sealed folder. Only files in its manifest exist, so no path can lead out of it. */
export class StaticFolder {
  private readonly prepared = new Map<string, Partial<Record<Encoding | 'plain', Prepared>>>();
  private held = 0;
  /** A file of its manifest was asked for and is not there. */
  isDamaged = false;

  private constructor(
    readonly dir: string,
    readonly manifest: ReleaseManifest,
    private readonly https: boolean,
  ) {}

  static async open(dir: string, https: boolean): Promise<StaticFolder> {
    const manifest = JSON.parse(
      await readFile(path.join(dir, RELEASE_MANIFEST), 'utf8'),
    ) as ReleaseManifest;
    return new StaticFolder(dir, manifest, https);
  }

  has(file: string): boolean {
    return Object.hasOwn(this.manifest.files, file);
  }

  /** At once from memory; only a file's first request waits for the disk. */
  prepare(file: string, acceptEncoding: string | undefined): Prepared | Promise<Prepared> {
    const entry = this.manifest.files[file];
    if (!entry) throw new Error(`${file} is not in the release`);
    const encoding = acceptedEncoding(acceptEncoding, entry.encodings);
    const form = encoding ?? 'plain';
    return (
      this.prepared.get(file)?.[form] ??
      this.read(file, entry, encoding).then((prepared) => {
        const known = this.prepared.get(file) ?? {};
        if (!known[form] && this.held + prepared.body.length <= MEMORY_BUDGET) {
          this.held += prepared.body.length;
          known[form] = prepared;
          this.prepared.set(file, known);
        }
        return prepared;
      })
    );
  }

  async send(
    request: IncomingMessage,
    response: ServerResponse,
    file: string,
    status = 200,
  ): Promise<void> {
    const { headers, body } = await this.prepare(
      file,
      request.headers['accept-encoding']?.toString(),
    );
    if (status === 200 && isFresh(request, headers.ETag)) response.writeHead(304, headers).end();
    else response.writeHead(status, headers).end(body);
  }

  private async read(
    file: string,
    { hash, encodings }: ReleaseFile,
    encoding?: Encoding,
  ): Promise<Prepared> {
    const body = await readFile(
      path.join(this.dir, RELEASE_FILES, file) + (encoding ? ENCODING_ENDINGS[encoding] : ''),
    ).catch((error: NodeJS.ErrnoException) => {
      this.isDamaged ||= error.code === 'ENOENT';
      throw error;
    });
    const type = contentType(path.extname(file)) || 'application/octet-stream';
    const isDocument = /html|xml/.test(type);
    const etag = `"${hash}${encoding ? `-${encoding}` : ''}"`;
    const headers = {
      ...(isDocument
        ? pageHeaders(this.https, this.manifest.scriptHashes)
        : baseHeaders(this.https)),
      'Content-Type': type,
      'Content-Length': String(body.length),
      'Cache-Control': isHashedAsset(file) ? HASHED_CACHING : 'no-cache',
      ETag: etag,
      ...(encodings.length > 0 && { Vary: 'Accept-Encoding' }),
      ...(encoding && { 'Content-Encoding': encoding }),
    };
    return { headers, body };
  }
}
