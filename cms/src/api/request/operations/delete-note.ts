import { Refusal } from '@mihenk/shared/errors';
import { can } from '@mihenk/shared/permissions';
import { table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { getEntryRow } from '../entries';
import { lockRequest } from '../request-rows';

export function deleteNote(actor: Actor, id: string, noteId: string): Promise<void> {
  return transaction(async () => {
    const { reference } = await lockRequest(id);
    const note = await getEntryRow(id, noteId, 'note');
    if (note.author_id !== actor.id && !can(actor.role, 'privacy.manage'))
      throw new Refusal('forbidden');
    await table('request_entries').where({ id: note.id }).delete();
    await recordAudit('request.noteDeleted', id, { title: reference });
  });
}
