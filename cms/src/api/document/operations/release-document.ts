import type { Document } from '@mihenk/shared/contracts/documents';
import { obstacleTo } from '@mihenk/shared/document-state';
import { Refusal, type ErrorCode } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { isStale, now, refuseStale } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { moveDueDates, unfitItemsOf } from '../../equipment/report-hooks';
import { criticalFindingsOf, openFindingsNote } from '../../finding/open-findings-note';
import { queueMail } from '../../mail/queue-mail';
import {
  getDocument,
  lockDocument,
  presentDocument,
  saveDocument,
  type DocumentWithRevision,
} from '../documents';
import { isSilenced, readersOf } from '../readers';
import { releaseLetter, type Issue, type Released } from '../release-letter';
import { takeNumberBack } from '../report-number';

const IN_FORCE = {
  withdrawn_at: null,
  withdrawal_reason: null,
  former_readers: null,
  is_name_hidden: false,
  is_number_passed_on: false,
};

/** One mail for each reader, which names only what that reader may see. */
async function tellReaders(released: readonly Released[]): Promise<void> {
  if (await isSilenced('release')) return;
  for (const { account, documents } of await readersOf(released, 'release')) {
    const dangers = [...(await unfitItemsOf(documents)), ...(await criticalFindingsOf(documents))];
    const letter = releaseLetter(documents, dangers);
    const paragraphs = [...letter.paragraphs, ...(await openFindingsNote(documents))];
    await queueMail(account, { ...letter, paragraphs });
  }
}

function issueOf({ revision, released_revision, withdrawn_at }: DocumentWithRevision): Issue {
  if (released_revision === null) return 'first';
  if (revision === released_revision) return 'reinstatement';
  return withdrawn_at ? 'replacement' : 'correction';
}

async function release(actor: Actor, document: DocumentWithRevision): Promise<Released> {
  const { id, revision, sha256, withdrawn_at, withdrawal_reason } = document;
  const issue = issueOf(document);
  const revisions = table('document_revisions').where({ document_id: id });
  if (withdrawn_at) await takeNumberBack(document);
  if (issue === 'replacement') {
    // The withdrawn file may be another client's, so it must not come back as merely superseded.
    await revisions
      .clone()
      .where({ revision: document.released_revision ?? 0 })
      .update({ withdrawn_at, withdrawal_reason });
  }
  // A withdrawn revision that is released again keeps the day on which it was issued.
  const released_at = document.released_at ?? now();
  await revisions
    .where({ revision, released_at: null })
    .update({ released_at, released_by: actor.id });
  await saveDocument(document, {
    ...IN_FORCE,
    status: 'final',
    released_revision: revision,
    released_at,
  });
  await recordAudit('document.released', id, { revision, sha256: sha256 ?? '' });
  return { ...(await getDocument(actor, id)), issue };
}

function withoutIssue({ issue: _, ...document }: Released): Document {
  return document;
}

/** With `basedOn`, what is released is surely the file that was looked at. */
export function releaseDocument(actor: Actor, id: string, basedOn?: string): Promise<Document> {
  return transaction(async () => {
    const document = await lockDocument(actor, id, 'release');
    refuseStale(document.updated_at, basedOn);
    const released = await release(actor, document);
    await moveDueDates([id]);
    await tellReaders([released]);
    return withoutIssue(released);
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

    const released: Released[] = [];
    for (const document of documents) released.push(await release(actor, document));
    await moveDueDates(ids);
    await tellReaders(released);
    return released.map(withoutIssue);
  });
}
