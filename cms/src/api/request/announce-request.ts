import type { Settings } from '@mihenk/shared/content/settings';
import type { InboxRequest } from '@mihenk/shared/contracts/requests';
import { table } from '../../db/database';
import { countOf } from '../../db/listing';
import { DAY, fromNow } from '../../db/time';
import { noticeRecipients } from '../mail/notice-recipients';
import { queueMail } from '../mail/queue-mail';
import { receiptLetter, requestLetter } from './letters';

/** Anyone can type another's address, and must not be able to fill that mailbox. */
const RECEIPTS_A_DAY = 10;

async function deservesReceipt({ kind, email }: InboxRequest): Promise<boolean> {
  if (kind === 'visit') return true;
  const lately = table('requests').where({ email }).where('created_at', '>', fromNow(-DAY));
  return (await countOf(lately)) <= RECEIPTS_A_DAY;
}

/** Tells the company, and gives the sender a receipt. Both are notices. */
export async function announceRequest(request: InboxRequest, settings: Settings): Promise<void> {
  if (!settings.features.emailNotifications) return;
  for (const recipient of await noticeRecipients(settings, 'requests.manage'))
    await queueMail(recipient, requestLetter(request, recipient.language));
  if (await deservesReceipt(request))
    await queueMail(request, receiptLetter(request, settings.email ?? undefined));
}
