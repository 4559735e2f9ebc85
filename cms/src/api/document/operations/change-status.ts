import type { Document } from '@mihenk/shared/contracts/documents';
import { transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { moveDueDates } from '../../equipment/report-hooks';
import { getDocument, lockDocument, saveDocument } from '../documents';

const STEPS = {
  // Not back to final: what was withdrawn returns only by a release, which tells the customer.
  unsuspend: { status: 'draft', action: 'document.unsuspended' },
  archive: { status: 'archived', action: 'document.archived' },
  unarchive: { status: 'final', action: 'document.unarchived' },
} as const;

type Step = keyof typeof STEPS;
export const STATUS_STEPS = Object.keys(STEPS) as Step[];

export function changeStatus(actor: Actor, id: string, step: Step): Promise<Document> {
  const { status, action } = STEPS[step];
  return transaction(async () => {
    await saveDocument(await lockDocument(actor, id, step), { status });
    await moveDueDates([id]);
    await recordAudit(action, id);
    return getDocument(actor, id);
  });
}
