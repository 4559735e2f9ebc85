import type { Findings } from '@mihenk/shared/contracts/privacy';
import { isStaff } from '@mihenk/shared/permissions';
import { table } from '../../../db/database';
import { countOf } from '../../../db/listing';
import { countHoldings, findHoldings, requestsOf } from '../holdings';

export async function lookUp(email: string): Promise<Findings> {
  const held = await findHoldings(email);
  const accountId = held.account?.id ?? '';
  const events = table('audit_events')
    .where({ actor_id: accountId })
    .orWhere({ record_id: accountId })
    .orWhereIn('record_id', requestsOf(held).select('id'))
    .orWhereIn('record_id', table('chats').where({ email }).select('id'));
  return {
    email,
    isStaff: held.account !== undefined && isStaff(held.account.role),
    erasable: await countHoldings(held),
    kept: {
      documents: await countOf(table('documents').where({ customer_id: accountId })),
      auditEvents: await countOf(events),
    },
  };
}
