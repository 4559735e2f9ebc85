import type { Choices, Outcome } from '@mihenk/shared/contracts/conversion';
import { Refusal } from '@mihenk/shared/errors';
import type { Language } from '@mihenk/shared/language';
import { table, transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { itemsOfRequest, linkToJob } from '../../equipment/selections';
import { claimFreeItems } from '../../planning/claim-items';
import { convert } from '../conversion/convert';
import { requestSource } from '../conversion/sources';
import { addEntry } from '../entries';
import { lockRequest, presentRequest } from '../request-rows';
import { updateRequest } from './update-request';

export function convertRequest(
  actor: Actor,
  id: string,
  choices: Choices,
  language: Language,
): Promise<Outcome> {
  return transaction(async () => {
    const request = presentRequest(await lockRequest(id));
    if (request.state === 'spam') throw new Refusal('request_is_spam');
    const outcome = await convert(actor, requestSource(request, language), choices);
    if (outcome.isRepeat) return outcome;

    const asked = (await itemsOfRequest(id)).map((item) => item.id);
    if (outcome.jobId && asked.length > 0)
      await linkToJob(outcome.jobId, await claimFreeItems(outcome.organizationId, asked));
    await table('requests').where({ id }).update({ organization_id: outcome.organizationId });
    await addEntry({ request_id: id, kind: 'conversion', author_id: actor.id });
    await updateRequest(actor, id, { state: 'won', ownerId: request.ownerId ?? actor.id });
    await recordAudit('request.converted', id, { title: request.reference });
    return outcome;
  });
}
