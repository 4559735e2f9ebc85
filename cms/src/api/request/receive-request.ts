import { createHash, randomInt, randomUUID } from 'node:crypto';
import type { Envelope, InboxRequest, Receipt } from '@mihenk/shared/contracts/requests';
import type { Settings } from '@mihenk/shared/content/settings';
import { dayIn } from '@mihenk/shared/dates';
import { DEFAULT_LANGUAGE, type Language } from '@mihenk/shared/language';
import { rolesWith } from '@mihenk/shared/permissions';
import { lock, table, transaction } from '../../db/database';
import { searchText } from '../../db/listing';
import { MINUTE, now } from '../../db/time';
import { AddressLimit } from '../../http/rate-limit';
import { config } from '../../runtime/current-config';
import { activeStaff } from '../account/accounts';
import { recordAudit } from '../audit/record-audit';
import { readSettings } from '../content';
import { queueMail } from '../mail/queue-mail';
import { requestLetter } from './letters';
import { presentRequest, type RequestContent, type RequestRow } from './request-rows';

interface Submission {
  body: Envelope;
  address: string;
  language: Language;
}

const requestsFromAddress = new AddressLimit(20, 10 * MINUTE);

/** None that is mistaken for another when read out, and no vowel to spell a word with. */
const REFERENCE_SIGNS = '23456789BCDFGHJKMNPRSTVZ';

function newReference(): string {
  const sign = (): string => REFERENCE_SIGNS.charAt(randomInt(REFERENCE_SIGNS.length));
  const half = (): string => Array.from({ length: 5 }, sign).join('');
  return `${half()}-${half()}`;
}

/** To the company's address, or, while it has none, to those who handle requests. */
async function notifyCompany(request: InboxRequest, { email }: Settings): Promise<void> {
  const recipients = email
    ? [{ email, language: DEFAULT_LANGUAGE }]
    : await activeStaff(rolesWith('requests.manage'));
  for (const recipient of recipients)
    await queueMail(recipient, requestLetter(request, recipient.language));
}

export async function receiveRequest(
  { body, address, language }: Submission,
  content: RequestContent,
): Promise<Receipt> {
  await requestsFromAddress.spend(address);
  const state = body.website ? 'spam' : 'new';
  // With the content in it, a text that was corrected before a retry is not taken for a repeat.
  const hash = createHash('sha256')
    .update(JSON.stringify([body.idempotencyKey ?? dayIn(config().timeZone), state, content]))
    .digest('hex');

  return transaction(async () => {
    await lock(`request ${hash}`);
    const earlier = await table('requests')
      .where({ submission_hash: hash })
      .first('id', 'reference');
    if (earlier) return earlier;

    const settings = await readSettings();
    const reference = newReference();
    const time = now();
    const {
      name,
      company_name: company,
      email,
      phone,
      subject,
      message,
      additional_notes: notes,
    } = content;
    const row: RequestRow = {
      ...content,
      id: randomUUID(),
      reference,
      submission_hash: hash,
      state,
      language: body.language ?? language,
      privacy_version: body.privacyVersion ?? settings.documents.privacyDeclarationVersion,
      search_text: searchText(reference, name, company, email, phone, subject, message, notes),
      created_at: time,
      updated_at: time,
    };
    await table('requests').insert(row);
    if (state === 'new') {
      await recordAudit('request.received', row.id, { title: reference });
      if (settings.features.emailNotifications) await notifyCompany(presentRequest(row), settings);
    }
    return { id: row.id, reference };
  });
}
