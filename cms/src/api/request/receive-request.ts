import { createHash, randomInt, randomUUID } from 'node:crypto';
import type { Receipt } from '@mihenk/shared/contracts/request-fields';
import type { Envelope } from '@mihenk/shared/contracts/requests';
import { dayIn } from '@mihenk/shared/dates';
import type { Language } from '@mihenk/shared/language';
import { dialledAtHome } from '@mihenk/shared/text/phone';
import { lock, table, transaction } from '../../db/database';
import { searchText } from '../../db/listing';
import { MINUTE, now } from '../../db/time';
import { AddressLimit } from '../../http/rate-limit';
import { config } from '../../runtime/current-config';
import { recordAudit } from '../audit/record-audit';
import { readSettings } from '../content';
import { linkToRequest } from '../equipment/selections';
import { announceRequest } from './announce-request';
import {
  getRequest,
  type NamedService,
  type RequestContent,
  type VisitContent,
} from './request-rows';

type Content = RequestContent & Partial<VisitContent>;

interface Submission {
  body: Envelope;
  language: Language;
}

const requestsFromAddress = new AddressLimit(20, 10 * MINUTE, 'requests from address');

/** None that is mistaken for another when read out, and no vowel to spell a word with. */
const REFERENCE_SIGNS = '23456789BCDFGHJKMNPRSTVZ';

function newReference(): string {
  const sign = (): string => REFERENCE_SIGNS.charAt(randomInt(REFERENCE_SIGNS.length));
  const half = (): string => Array.from({ length: 5 }, sign).join('');
  return `${half()}-${half()}`;
}

function searchTextOf(reference: string, content: Content): string {
  const services = JSON.parse(content.services) as NamedService[];
  return searchText(
    reference,
    content.name,
    content.company_name,
    content.email,
    content.phone,
    dialledAtHome(content.phone),
    content.subject,
    content.message,
    content.additional_notes,
    ...services.flatMap(({ name }) => [name.tr, name.en]),
  );
}

export function storeRequest(
  { body, language }: Submission,
  content: Content,
  equipmentIds: readonly string[] = [],
): Promise<Receipt> {
  const state = body.website ? 'spam' : 'new';
  // With the content in it, a text that was corrected before a retry is not taken for a repeat.
  const hash = createHash('sha256')
    .update(JSON.stringify([body.idempotencyKey ?? dayIn(config().timeZone), state, content]))
    .update(equipmentIds.toSorted().join())
    .digest('hex');

  return transaction(async () => {
    await lock(`requests from ${content.email}`);
    const earlier = await table('requests')
      .where({ submission_hash: hash })
      .first('id', 'reference');
    if (earlier) return earlier;

    const settings = await readSettings();
    const { privacyVersion = settings.documents.privacyDeclarationVersion } = body;
    const id = randomUUID();
    const reference = newReference();
    const time = now();
    await table('requests').insert({
      ...content,
      id,
      reference,
      submission_hash: hash,
      state,
      language: body.language ?? language,
      privacy_version: privacyVersion,
      search_text: searchTextOf(reference, content),
      created_at: time,
      updated_at: time,
      last_activity_at: time,
    });
    await linkToRequest(id, equipmentIds);
    if (state === 'new') {
      await recordAudit('request.received', id, { title: reference });
      await announceRequest(await getRequest(id), settings);
    }
    return { id, reference };
  });
}

/** From one of the site's forms, which anyone can fill in. */
export async function receiveRequest(
  submission: Submission & { address: string },
  content: RequestContent,
): Promise<Receipt> {
  await requestsFromAddress.spend(submission.address);
  return storeRequest(submission, content);
}
