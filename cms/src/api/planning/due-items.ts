import type { Received } from '@mihenk/shared/contracts/contract';
import type { Page } from '@mihenk/shared/contracts/list';
import type { DueItem, DueScope, planning } from '@mihenk/shared/contracts/planning';
import { daysBetween } from '@mihenk/shared/dates';
import { stateOf } from '@mihenk/shared/equipment/state';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { pageAside } from '../../db/page-aside';
import type { Actor } from '../../runtime/request-context';
import type { EquipmentRow } from '../equipment/equipment-rows';
import { matchEquipment } from '../equipment/match-equipment';
import { rowsById } from '../project/rows-by-id';
import { today } from '../project/today';
import { plannedIds, plannedJobsOf } from './open-plans';

export function itemsInService(actor: Actor, { planned, ...scope }: DueScope): Knex.QueryBuilder {
  const query = matchEquipment(actor, { ...scope, status: 'in-service' });
  if (planned === true) query.whereIn('equipment.id', plannedIds());
  if (planned === false) query.whereNotIn('equipment.id', plannedIds());
  return query;
}

/** A column: 1 for an item that waits for a job, else 0. */
export function unplannedFlag(): Knex.Raw {
  return db().raw('case when equipment.id in ? then 0 else 1 end as unplanned', [plannedIds()]);
}

export async function presentDueItems(rows: EquipmentRow[]): Promise<DueItem[]> {
  const siteIds = rows.map((row) => row.site_id);
  const sites = await rowsById<{ name: string }>('sites', siteIds, ['name']);
  const jobs = await plannedJobsOf(rows.map(({ id }) => id));
  const day = today();
  return rows.map(({ id, name, status, result, next_due_date: nextDueDate, ...row }) => ({
    id,
    name,
    serialNumber: row.serial_number,
    organizationId: row.organization_id,
    siteId: row.site_id,
    site: sites.get(row.site_id)?.name ?? null,
    intervalMonths: row.interval_months,
    status,
    nextDueDate,
    daysLeft: nextDueDate === null ? null : daysBetween(day, nextDueDate),
    state: stateOf({ status, result, nextDueDate }, day),
    job: jobs.get(id) ?? null,
  }));
}

export async function listDueItems(
  actor: Actor,
  filter: Received<typeof planning.items, 'query'>,
): Promise<Page<DueItem>> {
  const query = matchEquipment(actor, filter).orderBy(['sort_day', 'sort_key', 'id']);
  const page = await pageAside<EquipmentRow>(query, filter);
  return { ...page, items: await presentDueItems(page.items) };
}
