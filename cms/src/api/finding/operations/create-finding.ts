import { randomUUID } from 'node:crypto';
import type { Received } from '@mihenk/shared/contracts/contract';
import type { Finding, findings } from '@mihenk/shared/contracts/findings';
import { Refusal } from '@mihenk/shared/errors';
import { lock, table, transaction } from '../../../db/database';
import { searchText } from '../../../db/listing';
import { storeOnce } from '../../../db/store-once';
import { fromNow, HOUR, now } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { getFinding } from '../findings';
import { newFindingsLetter } from '../letters';
import { requireCovered } from '../require-covered';
import { tellReaders } from '../tell-readers';

/** Findings are typed in one after another, and the mail of the first stands for the sitting. */
async function isAnnounced(documentId: string, releasedAt: string | null): Promise<boolean> {
  const earlier = table('findings')
    .where({ document_id: documentId })
    .where('created_at', '>', fromNow(-HOUR))
    .where('created_at', '>', releasedAt ?? '');
  return (await earlier.first('id')) !== undefined;
}

type Sent = Received<typeof findings.create, 'body'>;

async function insertFinding(
  actor: Actor,
  { documentId, equipmentId, text, severity, deadline }: Sent,
): Promise<string> {
  await lock(`document ${documentId}`);
  const report = await table('documents').where({ id: documentId }).first();
  if (!report) throw Refusal.at('documentId', 'finding_report_unknown');
  if (equipmentId) await requireCovered(documentId, equipmentId);
  const isNews = !(await isAnnounced(documentId, report.released_at));

  const id = randomUUID();
  await table('findings').insert({
    id,
    organization_id: report.organization_id,
    document_id: documentId,
    equipment_id: equipmentId ?? null,
    text,
    severity,
    deadline,
    state: 'open',
    search_text: searchText(text),
    created_at: now(),
    updated_at: now(),
  });
  await recordAudit('finding.created', id);
  const finding = await getFinding(actor, id);
  if (isNews) await tellReaders(finding, () => newFindingsLetter(finding));
  return id;
}

export function createFinding(actor: Actor, sent: Sent): Promise<Finding> {
  return transaction(async () => {
    const { id } = await storeOnce({ actor, operation: 'finding', sent }, () =>
      insertFinding(actor, sent),
    );
    return getFinding(actor, id);
  });
}
