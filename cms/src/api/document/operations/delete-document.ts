import { table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { discardFile } from '../../../storage/private-files';
import { recordAudit } from '../../audit/record-audit';
import { lockDocument } from '../documents';

export function deleteDocument(actor: Actor, id: string): Promise<void> {
  return transaction(async () => {
    const { file_key } = await lockDocument(actor, id, 'remove');
    await table('documents').where({ id }).delete();
    if (file_key) await discardFile(file_key);
    await recordAudit('document.deleted', id);
  });
}
