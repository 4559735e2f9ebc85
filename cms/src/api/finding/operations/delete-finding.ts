import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { lockFinding } from '../findings';

/** An answer is the customer's evidence. Only answers have photos, so no file is left behind. */
export function deleteFinding(actor: Actor, id: string): Promise<void> {
  return transaction(async () => {
    const { entries } = await lockFinding(actor, id);
    if (entries.some(({ step }) => step === 'answer')) throw new Refusal('finding_is_kept');
    await recordAudit('finding.deleted', id);
    await table('findings').where({ id }).delete();
  });
}
