import { table } from '../../db/database';
import { publish } from './hub';

declare module 'knex/types/tables' {
  interface Tables {
    available_staff: { account_id: string };
  }
}

export async function isAvailable(accountId: string): Promise<boolean> {
  return (await table('available_staff').where({ account_id: accountId }).first()) !== undefined;
}

export async function setAvailable(accountId: string, available: boolean): Promise<void> {
  const row = { account_id: accountId };
  if (available) await table('available_staff').insert(row).onConflict('account_id').ignore();
  else await table('available_staff').where(row).delete();
  publish({ type: 'availability', accountId, isAvailable: available });
}
