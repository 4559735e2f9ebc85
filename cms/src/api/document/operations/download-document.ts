import type { Readable } from 'node:stream';
import { Refusal } from '@mihenk/shared/errors';
import contentDisposition from 'content-disposition';
import { uploadHeaders } from '../../../http/security-headers';
import type { Bytes } from '../../../http/send-bytes';
import { isHttps } from '../../../runtime/current-config';
import type { Actor } from '../../../runtime/request-context';
import { readPrivateFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { findDocument } from '../documents';

export async function downloadDocument(actor: Actor, id: string): Promise<Bytes> {
  const { file_key, file_name, file_size, mime_type, sha256, revision } = await findDocument(
    actor,
    id,
  );
  if (!file_key || !file_name || !mime_type) throw new Refusal('not_found');
  // Latin-1 letters such as `Ö` would go out as raw bytes, which clients read in different ways.
  const fallback = file_name.replace(/[^\x20-\x7e]/g, '_');
  return {
    size: Number(file_size),
    etag: `"${sha256}"`,
    headers: {
      ...uploadHeaders(isHttps(), mime_type),
      'Content-Disposition': contentDisposition(file_name, { fallback }),
    },
    async open(range): Promise<Readable> {
      // A resumed download or a video's later parts are not further downloads.
      if (!range?.start) await recordAudit('document.downloaded', id, { revision });
      return readPrivateFile(file_key, range);
    },
  };
}
