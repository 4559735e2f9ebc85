import type { RequestEntry } from '@mihenk/shared/contracts/request-timeline';
import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { retryMail } from '../../mail/outbox';
import { getEntry, getEntryRow } from '../entries';

/** For managers, who have no outbox screen. */
export async function retryReply(
  id: string,
  replyId: string,
  language: Language,
): Promise<RequestEntry> {
  const { mail_id: mailId } = await getEntryRow(id, replyId, 'reply');
  if (!mailId) throw new Refusal('mail_not_retryable');
  await retryMail(mailId, language);
  return getEntry(id, replyId, 'reply');
}
