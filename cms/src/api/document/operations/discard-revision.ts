import type { Document } from '@mihenk/shared/contracts/documents';
import { table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { discardFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { followReport } from '../../finding/follow-report';
import { getDocument, lockDocument, saveDocument } from '../documents';

export function discardRevision(actor: Actor, id: string): Promise<Document> {
  return transaction(async () => {
    const document = await lockDocument(actor, id, 'discardRevision');
    const { revision, file_key } = document;
    await table('document_revisions').where({ document_id: id, revision }).delete();
    await saveDocument(document, { newest_revision: revision - 1 });
    await followReport(id);
    if (file_key) await discardFile(file_key);
    await recordAudit('document.revisionDiscarded', id, { revision });
    return getDocument(actor, id);
  });
}
