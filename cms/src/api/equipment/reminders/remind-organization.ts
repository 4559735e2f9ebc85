import type { Account } from '@mihenk/shared/contracts/account-fields';
import type { Knex } from 'knex';
import { db, table, transaction } from '../../../db/database';
import { activeCustomersOf } from '../../account/accounts';
import { queueMail } from '../../mail/queue-mail';
import { asNamedItems } from '../selections';
import { lockRegister } from '../standing';
import { digestLetter, type Digest } from './digest-letter';
import { awaitingReminder, stageOn, type Stage } from './stages';

const ITEMS_NAMED = 25;

async function recipientsOf(organizationId: string): Promise<Account[]> {
  const customers = await activeCustomersOf(organizationId);
  const ids = customers.map(({ id }) => id);
  const unwilling = await table('reminder_opt_outs').whereIn('account_id', ids).pluck('account_id');
  return customers.filter(({ id }) => !unwilling.includes(id));
}

async function digestOf(due: Knex.QueryBuilder, today: string): Promise<Digest> {
  const groups: { stage: Stage; total: number | string }[] = await due
    .clone()
    .select(db().raw('? as stage, count(*) as total', [stageOn(today)]))
    .groupByRaw('1');
  return {
    counts: Object.fromEntries(groups.map(({ stage, total }) => [stage, Number(total)])),
    items: await asNamedItems(due.clone())
      .orderBy(['sort_day', 'sort_key', 'id'])
      .limit(ITEMS_NAMED),
  };
}

/** The mails and the note of what they told commit together, under the register's lock. */
export function remindOrganization(organizationId: string, today: string): Promise<void> {
  return transaction(async () => {
    const recipients = await recipientsOf(organizationId);
    // Nothing is noted, so the first person who wants reminders learns where things stand.
    if (recipients.length === 0) return;
    await lockRegister(organizationId);
    const due = awaitingReminder(today).where('organization_id', organizationId);
    const digest = await digestOf(due, today);
    if (digest.items.length === 0) return;
    await db().raw(
      `insert into equipment_reminders (equipment_id, due_date, stage) select * from ? as due where true
      on conflict (equipment_id, due_date) do update set stage = excluded.stage`,
      [due.select('id', 'sort_day', stageOn(today))],
    );
    for (const customer of recipients) await queueMail(customer, digestLetter(digest, customer.id));
  });
}
