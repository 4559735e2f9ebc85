import type { Document } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import type { Upload } from '../../../http/read-form';
import type { Actor } from '../../../runtime/request-context';
import { discardFile, keepFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { inspectDocumentFile } from '../document-file';
import { getDocument, lockDocument } from '../documents';

export async function replaceFile(
  actor: Actor,
  id: string,
  upload: Upload | undefined,
): Promise<Document> {
  if (!upload) throw Refusal.at('file', 'file_required');
  const file = await inspectDocumentFile(upload);
  return keepFile(upload, async (key) => {
    const { revision, released_at, file_key, updated_at } = await lockDocument(actor, id);
    if (released_at) throw new Refusal('revision_frozen');
    await table('document_revisions')
      .where({ document_id: id, revision })
      .update({ ...file, file_key: key });
    await table('documents')
      .where({ id })
      .update({ updated_at: nextUpdatedAt(updated_at) });
    if (file_key) await discardFile(file_key);
    await recordAudit('document.fileReplaced', id, { revision });
    return getDocument(actor, id);
  });
}
