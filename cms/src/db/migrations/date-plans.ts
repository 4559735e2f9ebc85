import { dayIn } from '@mihenk/shared/dates';
import type { Knex } from 'knex';
import { config } from '../../runtime/current-config';

/** The day on which an item was put on a job, in the time zone in which inspections are dated. */
export async function datePlans(db: Knex): Promise<void> {
  await db.raw("alter table job_equipment add column created_on text not null default ''");
  const links: { job_id: string; equipment_id: string; created_at: string }[] = await db(
    'job_equipment',
  ).select('job_id', 'equipment_id', 'created_at');
  for (const link of links) {
    const day = dayIn(config().timeZone, new Date(link.created_at));
    await db('job_equipment').where(link).update({ created_on: day });
  }
}
