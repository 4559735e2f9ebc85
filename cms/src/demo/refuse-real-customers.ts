import { ofKind } from '../api/account/accounts';
import { db, table } from '../db/database';
import { withDatabaseToOurselves } from '../db/migrate';
import { StartupError } from '../runtime/startup-error';
import type { Company } from './company';
import { recall } from './once';

async function hasBeenWrittenTo(): Promise<boolean> {
  for (const name of ['requests', 'chats'] as const) {
    if ((await db().schema.hasTable(name)) && (await table(name).first('id'))) return true;
  }
  return false;
}

async function hasRealCustomers(): Promise<boolean> {
  if (!(await db().schema.hasTable('accounts'))) return false;
  const sample = (await recall<Company>('company'))?.organizationId ?? '';
  // Once the demo is in, such messages are those of whoever is trying it out.
  if (!sample && (await hasBeenWrittenTo())) return true;
  const organization = await table('organizations').whereNot({ id: sample }).first('id');
  // A registration that waits for approval has no organization yet, and is a real person's too.
  const customer = await ofKind('customer')
    .whereRaw("coalesce(accounts.organization_id, '') <> ?", [sample])
    .first();
  return Boolean(organization ?? customer);
}

/** Sample accounts, an admin among them, must never open a firm's real records. */
export async function refuseRealCustomers(): Promise<void> {
  if (!(await withDatabaseToOurselves(hasRealCustomers))) return;
  throw new StartupError(
    'This database has real customers or their messages, so --demo was refused and nothing was changed. Start without --demo, or give the demo an empty DATA_DIR and no DATABASE_URL.',
  );
}
