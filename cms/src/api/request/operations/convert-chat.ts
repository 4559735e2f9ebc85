import type { Choices, Outcome } from '@mihenk/shared/contracts/conversion';
import { transaction } from '../../../db/database';
import type { Actor } from '../../../runtime/request-context';
import { recordAudit } from '../../audit/record-audit';
import { lockChat } from '../../chat/chats';
import { convert } from '../conversion/convert';
import { chatSource } from '../conversion/sources';

export function convertChat(actor: Actor, id: string, choices: Choices): Promise<Outcome> {
  return transaction(async () => {
    await lockChat(id);
    const outcome = await convert(actor, await chatSource(id), choices);
    if (!outcome.isRepeat) await recordAudit('chat.converted', id);
    return outcome;
  });
}
