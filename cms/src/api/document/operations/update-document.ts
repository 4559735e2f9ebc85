import type { Received } from '@mihenk/shared/contracts/contract';
import type { Document, documents } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { searchText } from '../../../db/listing';
import { refuseStale } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { refuseIfCovering } from '../../equipment/report-hooks';
import { followReport } from '../../finding/follow-report';
import { checkPlace } from '../document-place';
import { getDocument, lockDocument, presentDocument, saveDocument } from '../documents';
import { claimNumber } from '../report-number';

type Edit = Received<typeof documents.update, 'body'>;
type Changes = Omit<Edit, 'updatedAt'>;

/** What was issued, and to which company. The rest only files the document, and may be put right. */
function refuseFrozen(before: Document, changes: Changes): void {
  if (before.releasedRevision === null) return;
  if ('organizationId' in changes) throw Refusal.at('organizationId', 'frozen_by_release');
  if ('reportNumber' in changes && before.reportNumber !== null)
    throw Refusal.at('reportNumber', 'frozen_by_release');
}

/** A form sends an empty reader for a deleted one too, which must not open the document. */
function staysPersonal(before: Document, changes: Changes, reader: string | null): boolean {
  if (reader) return true;
  return before.isPersonal && changes.customerId === undefined && changes.isPersonal !== false;
}

export function updateDocument(
  actor: Actor,
  id: string,
  { updatedAt, ...sent }: Edit,
): Promise<Document> {
  return transaction(async () => {
    const row = await lockDocument(actor, id);
    const before = presentDocument(row);
    refuseStale(before.updatedAt, updatedAt);
    const changes = changesTo(before, sent);
    const fields = Object.keys(changes);
    if (fields.length === 0) return before;
    refuseFrozen(before, changes);
    if (changes.isNameHidden && !before.withdrawnAt)
      throw Refusal.at('isNameHidden', 'not_withdrawn');
    if (changes.organizationId) await refuseIfCovering(id);

    const after = { ...before, ...changes };
    const place = await checkPlace({
      organization_id: after.organizationId,
      // Whichever of the two was chosen anew leads, and the other follows.
      project_id: changes.jobId && sent.projectId === undefined ? null : after.projectId,
      job_id: 'projectId' in changes && sent.jobId === undefined ? null : after.jobId,
      customer_id: after.customerId,
    });
    await saveDocument(row, {
      ...place,
      is_personal: staysPersonal(before, changes, place.customer_id),
      name: after.name,
      is_name_hidden: after.isNameHidden,
      ...('reportNumber' in changes && {
        number_key: await claimNumber({ id, ...place }, after.reportNumber),
      }),
      description: after.description,
      type: after.type,
      method: after.method,
      search_text: searchText(after.name, after.reportNumber, after.description),
    });
    if ('reportNumber' in changes) {
      await table('document_revisions')
        .where({ document_id: id })
        .update({ report_number: after.reportNumber });
    }
    if (changes.organizationId) await followReport(id);
    await recordAudit('document.updated', id, { fields });
    return getDocument(actor, id);
  });
}
