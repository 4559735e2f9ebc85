import { addDays } from '@mihenk/shared/dates';
import type { Knex } from 'knex';
import { db } from '../../../db/database';

export const OVERDUE = -1;
/** By the most days that are left at each, the most pressing first. */
export const STAGES = [OVERDUE, 7, 30, 60] as const;
export type Stage = (typeof STAGES)[number];

/** An item is at one stage only, so after missed days it is told where it stands, and once. */
export function stageOn(today: string): Knex.Raw {
  return db().raw(
    `case ${STAGES.map((days) => `when sort_day <= ? then ${days}`).join(' ')} end`,
    STAGES.map((days) => addDays(today, days)),
  );
}

/** The items in service that have reached a stage of which nobody was told, for their due date. */
export function awaitingReminder(today: string): Knex.QueryBuilder {
  return db()
    .from('equipment')
    .where('status', 'in-service')
    .where('sort_day', '<=', addDays(today, Math.max(...STAGES)))
    .whereRaw(
      `not exists (select 1 from equipment_reminders
        where equipment_id = equipment.id and due_date = sort_day and stage <= ?)`,
      [stageOn(today)],
    );
}
