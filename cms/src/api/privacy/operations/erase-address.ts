import { randomUUID } from 'node:crypto';
import type { Erasable } from '@mihenk/shared/contracts/privacy';
import { Refusal } from '@mihenk/shared/errors';
import { isStaff } from '@mihenk/shared/permissions';
import { lock, table } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { removeAccount } from '../../account/operations/remove-account';
import { changingAccounts } from '../../account/write-account';
import { recordAudit } from '../../audit/record-audit';
import { deleteContact } from '../../organization/operations/delete-contact';
import { updateOrganization } from '../../organization/operations/update-organization';
import { eraseCopies, ERASED } from '../erase-copies';
import { countHoldings, findHoldings } from '../holdings';
import { eraseMentions } from '../mentions';
import { inBatches, lockChats, removeChats, removeRequests } from '../remove-records';

/** All of it or none. The log is told how much went, and nothing of whose it was. */
export function eraseAddress(actor: Actor, email: string): Promise<Erasable> {
  return changingAccounts(async () => {
    await lock(`requests from ${email}`);
    // Waits for a conversion that is under way, so that what it copies is found.
    await table('requests').where({ email }).forUpdate().select('id');
    await lockChats(table('chats').where({ email }));
    const held = await findHoldings(email);
    if (held.account && isStaff(held.account.role)) throw Refusal.at('email', 'address_of_staff');
    const erased = await countHoldings(held);

    for (const conversion of held.conversions) await eraseCopies(conversion);
    for (const id of held.namesakeIds) await updateOrganization(actor, id, { name: ERASED });
    for (const id of held.contactIds) await deleteContact(id);
    for (const ids of inBatches(held.requestIds)) await removeRequests(ids);
    for (const ids of inBatches(held.chatIds)) await removeChats(ids);
    if (held.account) await removeAccount(held.account.id, 'customer');
    for (const ids of inBatches(held.mails.map(({ id }) => id)))
      await table('outbox_mails').whereIn('id', ids).delete();
    await eraseMentions(email);

    const { requests, chats } = erased;
    await recordAudit('privacy.erased', held.account?.id ?? randomUUID(), { requests, chats });
    return erased;
  });
}
