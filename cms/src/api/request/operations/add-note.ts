import type { RequestEntry, Writing } from '@mihenk/shared/contracts/request-timeline';
import { transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { addWritingOnce } from '../entries';
import { lockRequest } from '../request-rows';

export function addNote(actor: Actor, id: string, note: Writing): Promise<RequestEntry> {
  return transaction(async () => {
    const { reference } = await lockRequest(id);
    return addWritingOnce({ request_id: id, kind: 'note', author_id: actor.id }, note, () =>
      recordAudit('request.noted', id, { title: reference }),
    );
  });
}
