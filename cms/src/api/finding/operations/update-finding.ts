import type { Received } from '@mihenk/shared/contracts/contract';
import type { Finding, findings } from '@mihenk/shared/contracts/findings';
import { Refusal } from '@mihenk/shared/errors';
import { table, transaction } from '../../../db/database';
import { searchText } from '../../../db/listing';
import { nextUpdatedAt } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { changesTo } from '../../audit/changes-to';
import { recordAudit } from '../../audit/record-audit';
import { getFinding, lockFinding } from '../findings';
import { requireCovered } from '../require-covered';

export function updateFinding(
  actor: Actor,
  id: string,
  edit: Received<typeof findings.update, 'body'>,
): Promise<Finding> {
  return transaction(async () => {
    const before = await lockFinding(actor, id);
    if (before.state === 'closed') throw new Refusal('finding_closed');
    const updated_at = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const changes = changesTo(before, edit);
    const fields = Object.keys(changes);
    if (fields.length === 0) return before;
    if (changes.equipmentId) await requireCovered(before.documentId, changes.equipmentId);

    const { equipmentId, text, severity, deadline } = { ...before, ...changes };
    await table('findings')
      .where({ id })
      .update({
        equipment_id: equipmentId,
        text,
        severity,
        deadline,
        search_text: searchText(text),
        updated_at,
      });
    await recordAudit('finding.updated', id, { fields });
    return getFinding(actor, id);
  });
}
