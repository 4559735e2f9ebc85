import type { Document } from '@mihenk/shared/contracts/documents';
import { obstacleTo } from '@mihenk/shared/document-state';
import { Refusal, type ErrorCode } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { isStale, now, refuseStale } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { activeCustomersOf } from '../../account/accounts';
import { recordAudit } from '../../audit/record-audit';
import { readFeatures } from '../../content';
import { moveDueDates } from '../../equipment/report-hooks';
import { openFindingsNote } from '../../finding/open-findings-note';
import { queueMail } from '../../mail/queue-mail';
import {
  getDocument,
  lockDocument,
  presentDocument,
  saveDocument,
  type DocumentWithRevision,
} from '../documents';
import { releaseLetter } from '../release-letter';

/** One mail for each reader, which names only what that reader may see. */
async function tellReaders(released: readonly Document[]): Promise<void> {
  if (!(await readFeatures()).emailNotifications) return;
  for (const company of new Set(released.map(({ organizationId }) => organizationId))) {
    for (const customer of await activeCustomersOf(company)) {
      const theirs = released.filter(
        ({ organizationId, isPersonal, customerId }) =>
          organizationId === company && (!isPersonal || customerId === customer.id),
      );
      if (theirs.length === 0) continue;
      const letter = releaseLetter(theirs);
      const paragraphs = [...letter.paragraphs, ...(await openFindingsNote(theirs))];
      await queueMail(customer, { ...letter, paragraphs });
    }
  }
}

async function release(actor: Actor, document: DocumentWithRevision): Promise<Document> {
  const { id, revision, sha256 } = document;
  // A withdrawn revision that is released again keeps the day on which it was issued.
  const released_at = document.released_at ?? now();
  await table('document_revisions')
    .where({ document_id: id, revision, released_at: null })
    .update({ released_at, released_by: actor.id });
  await saveDocument(document, { status: 'final', released_revision: revision, released_at });
  await recordAudit('document.released', id, { revision, sha256: sha256 ?? '' });
  return getDocument(actor, id);
}

/** With `basedOn`, what is released is surely the file that was looked at. */
export function releaseDocument(actor: Actor, id: string, basedOn?: string): Promise<Document> {
  return transaction(async () => {
    const document = await lockDocument(actor, id, 'release');
    refuseStale(document.updated_at, basedOn);
    const released = await release(actor, document);
    await moveDueDates([id]);
    await tellReaders([released]);
    return released;
  });
}

type BasedOn = Readonly<Record<string, string>>;

function refuseUnready(documents: readonly DocumentWithRevision[], basedOn: BasedOn): void {
  const unready = documents.flatMap((document): { id: string; name: string; code: ErrorCode }[] => {
    const staleness = isStale(document.updated_at, basedOn[document.id]) ? 'stale' : undefined;
    const code = obstacleTo('release', presentDocument(document)) ?? staleness;
    return code ? [{ ...document, code }] : [];
  });
  const [first] = unready;
  if (!first) return;
  const fields = Object.fromEntries(unready.map(({ id, code }) => [id, { code }]));
  throw new Refusal('batch_refused', { count: unready.length, name: first.name }, fields);
}

export function releaseDocuments(
  actor: Actor,
  ids: readonly string[],
  basedOn: BasedOn = {},
): Promise<Document[]> {
  return transaction(async () => {
    const documents: DocumentWithRevision[] = [];
    // Always in one order, or two overlapping batches could each wait for the other.
    for (const id of [...new Set(ids)].sort()) documents.push(await lockDocument(actor, id));
    documents.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    refuseUnready(documents, basedOn);

    const released: Document[] = [];
    for (const document of documents) released.push(await release(actor, document));
    await moveDueDates(ids);
    await tellReaders(released);
    return released;
  });
}
