import type { Document } from '@mihenk/shared/contracts/documents';
import type { Upload } from '../../../http/read-form';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { copyInspections } from '../../equipment/report-hooks';
import { withDocumentFile } from '../document-file';
import { getDocument, lockDocument, saveDocument } from '../documents';
import { insertRevision } from '../revisions';

/** The status stays as it is: the released revision stands until this one replaces it. */
export function reviseDocument(
  actor: Actor,
  id: string,
  { reason }: { reason: string },
  upload?: Upload,
): Promise<Document> {
  return withDocumentFile(upload, async (file) => {
    const document = await lockDocument(actor, id, 'revise');
    const { report_number } = document;
    const revision = document.revision + 1;
    await insertRevision(actor, { document_id: id, revision, report_number, reason, ...file });
    await copyInspections(id, revision);
    await saveDocument(document, { newest_revision: revision });
    await recordAudit('document.revised', id, { revision });
    return getDocument(actor, id);
  });
}
