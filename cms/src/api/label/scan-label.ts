import type { LabelScan } from '@mihenk/shared/contracts/verify';
import { stateOf } from '@mihenk/shared/equipment/state';
import { Refusal } from '@mihenk/shared/errors';
import { table } from '../../db/database';
import { today } from '../project/today';

export async function scanLabel(code: string): Promise<LabelScan> {
  const row = await table('equipment').where({ label_code: code }).first();
  if (!row) throw new Refusal('verification_unknown');
  const { id, status, result, next_due_date: nextDueDate } = row;
  return { state: stateOf({ status, result, nextDueDate }, today()), nextDueDate, equipmentId: id };
}
