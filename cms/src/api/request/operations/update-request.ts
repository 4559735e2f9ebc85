import type { Received } from '@mihenk/shared/contracts/contract';
import type { InboxRequest, requests } from '@mihenk/shared/contracts/requests';
import { table, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { addEntry } from '../entries';
import { requireOwner } from '../owners';
import { getRequest, lockRequest, presentRequest } from '../request-rows';

export function updateRequest(
  actor: Actor,
  id: string,
  edit: Received<typeof requests.update, 'body'>,
): Promise<InboxRequest> {
  return transaction(async () => {
    const before = presentRequest(await lockRequest(id));
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const fields = (['state', 'ownerId', 'urgency'] as const).filter(
      (name) => edit[name] !== undefined && edit[name] !== before[name],
    );
    if (fields.length === 0) return before;

    const { state = before.state, ownerId = before.ownerId, urgency = before.urgency } = edit;
    const entry = { request_id: id, author_id: actor.id };
    if (ownerId !== before.ownerId) {
      if (ownerId) await requireOwner(ownerId);
      await addEntry({ ...entry, kind: 'owner', owner_id: ownerId });
    }
    if (state !== before.state) await addEntry({ ...entry, kind: 'state', state });
    await table('requests').where({ id }).update({
      state,
      owner_id: ownerId,
      urgency,
      updated_at: updatedAt,
      last_activity_at: updatedAt,
    });
    await recordAudit('request.updated', id, { title: before.reference, fields });
    return getRequest(id);
  });
}
