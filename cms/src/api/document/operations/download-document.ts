import type { Readable } from 'node:stream';
import { Refusal } from '@mihenk/shared/errors';
import { disposition } from '../../../http/disposition';
import { uploadHeaders } from '../../../http/security-headers';
import type { Bytes } from '../../../http/send-bytes';
import { isHttps } from '../../../runtime/current-config';
import type { Actor } from '../../../runtime/request-context';
import { readPrivateFile } from '../../../storage/private-files';
import { findDocument } from '../documents';
import { recordFetch, recordFetchOnce } from '../downloads';
import { findRevision } from '../revisions';

const SHOWN_BY_BROWSERS = /^(application\/pdf$|image\/|video\/)/;

export async function downloadDocument(
  actor: Actor,
  id: string,
  wanted: number | undefined,
  kind: 'download' | 'preview',
): Promise<Bytes> {
  const document = await findDocument(actor, id);
  const { revision, file_key, file_name, file_size, mime_type, sha256 } = await findRevision(
    actor,
    document,
    wanted,
  );
  if (!file_key || !file_name || !mime_type) throw new Refusal('not_found');
  const isInline = kind === 'preview' && SHOWN_BY_BROWSERS.test(mime_type);
  return {
    size: Number(file_size),
    etag: `"${sha256}"`,
    headers: {
      ...uploadHeaders(isHttps(), mime_type),
      'Content-Disposition': disposition(isInline ? 'inline' : 'attachment', file_name),
      'X-Frame-Options': 'SAMEORIGIN',
    },
    async open(range): Promise<Readable> {
      const record = range || isInline ? recordFetchOnce : recordFetch;
      // Opened first: a file that the storage does not give has not been fetched.
      const file = await readPrivateFile(file_key, range);
      try {
        await record(actor, { document, revision, kind: isInline ? 'preview' : 'download' });
      } catch (error) {
        file.destroy();
        throw error;
      }
      return file;
    },
  };
}
