import type { Document } from '@mihenk/shared/contracts/documents';
import { Refusal } from '@mihenk/shared/errors';
import { APP } from '@mihenk/shared/urls';
import { table, transaction } from '../../../db/database';
import { nextUpdatedAt, now } from '../../../db/time';
import { publicLink } from '../../../runtime/current-config';
import type { Actor } from '../../../runtime/request-context';
import { activeCustomersOf } from '../../account/accounts';
import { recordAudit } from '../../audit/record-audit';
import { readFeatures } from '../../content';
import { queueMail } from '../../mail/queue-mail';
import type { Letter } from '../../mail/render-mail';
import { getDocument, lockDocument, type DocumentWithRevision } from '../documents';

/** A link and no attachment: only the portal knows whether a report still stands. */
function releaseLetter({ name, report_number }: DocumentWithRevision): Letter {
  return {
    subject: { tr: 'Yeni dökümanınız hazır', en: 'Your new document is ready' },
    paragraphs: [
      {
        tr: 'Firmanız için yeni bir döküman yayımlandı. Müşteri portalından indirebilirsiniz.',
        en: 'A new document has been released for your company. You can download it from the customer portal.',
      },
    ],
    facts: [
      { label: { tr: 'Döküman', en: 'Document' }, value: name },
      ...(report_number
        ? [{ label: { tr: 'Rapor numarası', en: 'Report number' }, value: report_number }]
        : []),
    ],
    action: { label: { tr: 'Portalı aç', en: 'Open the portal' }, url: publicLink(APP.portal) },
  };
}

async function tellReaders(document: DocumentWithRevision): Promise<void> {
  if (!(await readFeatures()).emailNotifications) return;
  for (const customer of await activeCustomersOf(document.organization_id)) {
    if (!document.is_personal || customer.id === document.customer_id)
      await queueMail(customer, releaseLetter(document));
  }
}

export function releaseDocument(actor: Actor, id: string): Promise<Document> {
  return transaction(async () => {
    const document = await lockDocument(actor, id);
    const { revision, sha256 } = document;
    if (document.released_at) throw new Refusal('already_released');
    if (!sha256) throw new Refusal('file_missing');

    await table('document_revisions')
      .where({ document_id: id, revision })
      .update({ released_at: now() });
    await table('documents')
      .where({ id })
      .update({
        status: 'final',
        released_revision: revision,
        updated_at: nextUpdatedAt(document.updated_at),
      });
    await recordAudit('document.released', id, { revision, sha256 });
    await tellReaders(document);
    return getDocument(actor, id);
  });
}
