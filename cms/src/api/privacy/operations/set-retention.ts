import type { Received } from '@mihenk/shared/contracts/contract';
import type { privacy, Retention } from '@mihenk/shared/contracts/privacy';
import { afterCommit, lock, transaction } from '../../../db/database';
import { nextUpdatedAt } from '../../../db/time';
import { recordAudit } from '../../audit/record-audit';
import { retention } from '../retention';
import { readRetention, writeRetention } from '../retention-setting';

export function setRetention(
  edit: Received<typeof privacy.setRetention, 'body'>,
): Promise<Retention> {
  return transaction(async () => {
    await lock('retention');
    const before = await readRetention();
    const updatedAt = nextUpdatedAt(before.updatedAt, edit.updatedAt);
    const { requestDays = before.requestDays, chatDays = before.chatDays } = edit;
    const after = { requestDays, chatDays, updatedAt };
    await writeRetention(after);
    await recordAudit('privacy.retentionSet', 'retention', {
      requestDays: requestDays ?? '–',
      chatDays: chatDays ?? '–',
    });
    await afterCommit(() => retention.wake());
    return after;
  });
}
