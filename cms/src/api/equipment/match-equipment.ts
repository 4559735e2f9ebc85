import type { EquipmentFilters } from '@mihenk/shared/contracts/equipment';
import { addDays } from '@mihenk/shared/dates';
import type { EquipmentState } from '@mihenk/shared/equipment/state';
import { isStaff } from '@mihenk/shared/permissions';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { whereGiven, type Read } from '../../db/listing';
import { readAside } from '../../db/read-aside';
import { visibleTo } from '../../db/scope';
import type { Actor } from '../../runtime/request-context';
import { whereSearchThrough } from '../project/search-through';
import { today } from '../project/today';
import { serialKey } from './equipment-columns';
import { NEVER } from './equipment-rows';

function whereState(query: Knex.QueryBuilder, state: EquipmentState): void {
  const day = today();
  query.where('status', state === 'retired' ? 'retired' : 'in-service');
  if (state === 'unfit') query.where('result', 'unfit');
  if (state === 'overdue') query.where('sort_day', '<', day);
  if (state === 'due30') query.whereBetween('sort_day', [day, addDays(day, 30)]);
  if (state === 'due90') query.whereBetween('sort_day', [day, addDays(day, 90)]);
  if (state === 'undated') query.where('sort_day', NEVER);
  if (state === 'current') {
    query.where('sort_day', '>', addDays(day, 90)).where('sort_day', '<', NEVER);
    query.whereRaw("coalesce(result, '') <> 'unfit'");
  }
}

function whereDue(query: Knex.QueryBuilder, { from, to, month }: EquipmentFilters): void {
  if (from) query.where('sort_day', '>=', from).where('sort_day', '<', NEVER);
  if (to) query.where('sort_day', '<=', to);
  if (month) query.whereBetween('sort_day', [`${month}-01`, `${month}-31`]);
}

export function matchEquipment(actor: Actor, filter: EquipmentFilters): Knex.QueryBuilder {
  const { state, jobId, requestId } = filter;
  const query = visibleTo(actor, 'equipment');
  whereGiven(query, {
    'equipment.organization_id': filter.organizationId,
    site_id: filter.siteId,
    type_id: filter.typeId,
    serial_key: serialKey(filter.serialNumber ?? null) ?? undefined,
    status: filter.status,
    result: filter.result,
    next_due_date: filter.nextDueDate,
  });
  if (filter.ids) query.whereIn('equipment.id', filter.ids);
  if (state) whereState(query, state);
  whereDue(query, filter);
  whereSearchThrough(query, filter.q, {
    site_id: 'sites',
    type_id: 'equipment_types',
    ...(isStaff(actor.role) && { organization_id: 'organizations' }),
  });
  const linked = (name: string): Knex.QueryBuilder => db().from(name).select('equipment_id');
  if (jobId) query.whereIn('equipment.id', linked('job_equipment').where('job_id', jobId));
  if (requestId)
    query.whereIn('equipment.id', linked('request_equipment').where('request_id', requestId));
  return query;
}

/** A register can be large enough for a search or a sort of it to hold up other requests. */
export function readerFor(actor: Actor): Read {
  return (query) => readAside(query, isStaff(actor.role) ? 'everyone' : 'company');
}
