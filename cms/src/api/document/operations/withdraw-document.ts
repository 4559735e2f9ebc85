import type { Received } from '@mihenk/shared/contracts/contract';
import type { Document, documents } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { now } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { moveDueDates } from '../../equipment/report-hooks';
import { queueMail } from '../../mail/queue-mail';
import { getDocument, lockDocument, saveDocument } from '../documents';
import { readersOf } from '../readers';
import { findRevision } from '../revisions';
import { revisionWithdrawalLetter, withdrawalLetter } from '../withdrawal-letter';

type Withdrawal = Partial<Received<typeof documents.suspend, 'body'>>;

/** Readers hear of it only if they had it: not of a draft, and not of one report twice. */
export function withdrawDocument(
  actor: Actor,
  id: string,
  { reason, isNameHidden }: Withdrawal = {},
): Promise<Document> {
  return transaction(async () => {
    const row = await lockDocument(actor, id, 'suspend');
    const wasReleased = row.released_revision !== null;
    const wasInForce = wasReleased && row.withdrawn_at === null;
    await saveDocument(row, {
      status: 'suspended',
      ...(wasReleased && {
        withdrawal_reason: reason ?? row.withdrawal_reason,
        is_name_hidden: isNameHidden ?? row.is_name_hidden,
      }),
      ...(wasInForce && {
        withdrawn_at: now(),
        former_readers: row.is_personal ? (row.customer_id ?? 'nobody') : 'company',
      }),
    });
    await moveDueDates([id]);
    await recordAudit('document.suspended', id);

    const document = await getDocument(actor, id);
    for (const { account } of wasInForce ? await readersOf([document], 'withdraw') : [])
      await queueMail(account, withdrawalLetter(document, account.language));
    return document;
  });
}

/** For a wrong file that was replaced by a correction without being withdrawn first. */
export function withdrawRevision(
  actor: Actor,
  id: string,
  wanted: number,
  reason: string | null,
): Promise<Document> {
  return transaction(async () => {
    const row = await lockDocument(actor, id);
    const { revision, withdrawn_at } = await findRevision(actor, row, wanted);
    if (withdrawn_at || revision >= (row.released_revision ?? 0))
      throw new Refusal('not_superseded');
    await table('document_revisions')
      .where({ document_id: id, revision })
      .update({ withdrawn_at: now(), withdrawal_reason: reason });
    await saveDocument(row);
    await recordAudit('document.revisionWithdrawn', id, { revision });

    const document = await getDocument(actor, id);
    // The readers of a withdrawn document have been told that none of it is valid.
    for (const { account } of row.withdrawn_at ? [] : await readersOf([document], 'withdraw')) {
      const letter = revisionWithdrawalLetter(document, { revision, reason }, account.language);
      await queueMail(account, letter);
    }
    return document;
  });
}
