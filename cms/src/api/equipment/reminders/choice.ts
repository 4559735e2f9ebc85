import type { ReminderChoice } from '@mihenk/shared/contracts/reminders';
import { table, transaction } from '../../../db/database';
import { recordAudit } from '../../audit/record-audit';

export async function getChoice(accountId: string): Promise<ReminderChoice> {
  return { enabled: !(await table('reminder_opt_outs').where({ account_id: accountId }).first()) };
}

export function setChoice(accountId: string, { enabled }: ReminderChoice): Promise<ReminderChoice> {
  const row = { account_id: accountId };
  return transaction(async () => {
    if (enabled) await table('reminder_opt_outs').where(row).delete();
    else await table('reminder_opt_outs').insert(row).onConflict('account_id').ignore();
    await recordAudit('account.remindersChosen', accountId, { enabled });
    return { enabled };
  });
}
