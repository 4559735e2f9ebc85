import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { RequestEntry, Writing } from '@mihenk/shared/contracts/request-timeline';
import { Refusal } from '@mihenk/shared/errors';
import { transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';
import { readSettings } from '../../content';
import { queueMail } from '../../mail/queue-mail';
import { addWritingOnce } from '../entries';
import { replyLetter } from '../letters';
import { lockRequest } from '../request-rows';
import { updateRequest } from './update-request';

/** A reply is no notice, so the e-mail notifications toggle does not hold it back. */
export function sendReply(author: Account, id: string, reply: Writing): Promise<RequestEntry> {
  return transaction(async () => {
    const request = await lockRequest(id);
    if (request.state === 'spam') throw new Refusal('request_is_spam');
    const entry = { request_id: id, kind: 'reply', author_id: author.id } as const;
    return addWritingOnce(entry, reply, async () => {
      // Whoever answers has taken it up, and colleagues should see that.
      await updateRequest(author, id, {
        state: request.state === 'new' ? 'in-progress' : undefined,
        ownerId: request.owner_id ?? author.id,
      });
      const replyTo = (await readSettings()).email ?? author.email;
      const letter = replyLetter(request, { text: reply.text, author: author.fullName, replyTo });
      await recordAudit('request.replied', id, { title: request.reference });
      return { mail_id: await queueMail(request, letter) };
    });
  });
}
