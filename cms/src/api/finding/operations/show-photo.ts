import { Refusal } from '@mihenk/shared/errors';
import { disposition } from '../../../http/disposition';
import { uploadHeaders } from '../../../http/security-headers';
import type { Bytes } from '../../../http/send-bytes';
import { isHttps } from '../../../runtime/current-config';
import type { Actor } from '../../../runtime/request-context';
import { readPrivateFile } from '../../../storage/private-files';
import type { EntryRow } from '../finding-rows';
import { findingsOf } from '../findings';

export async function showPhoto(actor: Actor, id: string, entryId: string): Promise<Bytes> {
  const entry: EntryRow | undefined = await findingsOf(actor)
    .join('finding_entries', 'finding_entries.finding_id', 'findings.id')
    .where({ 'findings.id': id, 'finding_entries.id': entryId })
    .first('finding_entries.*');
  const key = entry?.photo_file_key;
  if (!key) throw new Refusal('not_found');
  return {
    size: Number(entry.photo_size),
    etag: `"${entry.photo_sha256}"`,
    headers: {
      ...uploadHeaders(isHttps(), 'image/jpeg'),
      'Content-Disposition': disposition('inline', `${entryId}.jpg`),
    },
    open: (range) => readPrivateFile(key, range),
  };
}
