import type { Document } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../../db/database';
import type { Upload } from '../../../http/read-form';
import type { Actor } from '../../../runtime/request-context';
import { discardFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { withDocumentFile } from '../document-file';
import { getDocument, lockDocument, saveDocument } from '../documents';

export function replaceFile(
  actor: Actor,
  id: string,
  upload: Upload | undefined,
): Promise<Document> {
  if (!upload) throw Refusal.at('file', 'file_required');
  return withDocumentFile(upload, async (file) => {
    const document = await lockDocument(actor, id, 'putFile');
    const { revision, file_key } = document;
    await table('document_revisions')
      .where({ document_id: id, revision })
      .update({ ...file, uploaded_by: actor.id });
    await saveDocument(document);
    if (file_key) await discardFile(file_key);
    await recordAudit('document.fileReplaced', id, { revision });
    return getDocument(actor, id);
  });
}
