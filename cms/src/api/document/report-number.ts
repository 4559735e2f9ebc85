import { Refusal } from '@mihenk/shared/errors';
import { fold } from '@mihenk/shared/text/fold';
import { lock, table } from '../../db/database';
import type { DocumentRow } from './document-rows';

// A number belongs to one document, whatever its letter case. But a report that went to the wrong
// company is printed and signed already, so once it is withdrawn the right company can have its number.

type Holder = Pick<DocumentRow, 'id' | 'organization_id'>;

const LOCK = 'report numbers';

export function numberKey(reportNumber: string): string {
  return fold(reportNumber);
}

/** Gives false if another document needs the number. Call it before changing the holder's row. */
async function claim({ id, organization_id }: Holder, number_key: string): Promise<boolean> {
  const others = table('documents').where({ number_key }).whereNot({ id });
  const rivals = await others.clone().select('withdrawn_at', 'organization_id');
  if (rivals.some((rival) => !rival.withdrawn_at || rival.organization_id === organization_id))
    return false;
  if (rivals.length > 0) await others.update({ is_number_passed_on: true });
  return true;
}

/** Gives the holder's `number_key`, or refuses the number. */
export async function claimNumber(
  holder: Holder,
  reportNumber: string | null,
): Promise<string | null> {
  if (reportNumber === null) return null;
  await lock(LOCK);
  const key = numberKey(reportNumber);
  if (!(await claim(holder, key))) throw Refusal.at('reportNumber', 'report_number_taken');
  return key;
}

/** Before a withdrawn document is released again, so that no two reports in force share a number. */
export async function takeNumberBack(holder: Holder & { name: string }): Promise<void> {
  await lock(LOCK);
  const own = await table('documents').where({ id: holder.id }).first();
  if (own?.is_number_passed_on && own.number_key && !(await claim(holder, own.number_key)))
    throw new Refusal('report_number_passed_on', { name: holder.name });
}
