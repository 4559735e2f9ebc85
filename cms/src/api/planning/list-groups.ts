import type { Received } from '@mihenk/shared/contracts/contract';
import { MAX_SELECTED_ITEMS } from '@mihenk/shared/contracts/equipment-fields';
import type { Page } from '@mihenk/shared/contracts/list';
import type { DueGroup, planning } from '@mihenk/shared/contracts/planning';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { countOf, totalOf } from '../../db/listing';
import { readAside } from '../../db/read-aside';
import type { Actor } from '../../runtime/request-context';
import type { EquipmentRow } from '../equipment/equipment-rows';
import { today } from '../project/today';
import { itemsInService, presentDueItems, unplannedFlag } from './due-items';

type Filter = Received<typeof planning.groups, 'query'>;

/** The present month leaves out what is overdue, so no item is listed under two dates. */
function itemsOfPeriod(actor: Actor, { period, ...scope }: Filter): Knex.QueryBuilder {
  const query = itemsInService(actor, scope).select(unplannedFlag());
  if (period === 'unfit') return query.where('result', 'unfit');
  if (period === 'overdue') return query.where('sort_day', '<', today());
  return query
    .where('sort_day', '>=', today())
    .whereBetween('sort_day', [`${period}-01`, `${period}-31`]);
}

function groupsOf(items: Knex.QueryBuilder): Knex.QueryBuilder {
  return db()
    .from(items.select('organization_id', 'site_id').as('items'))
    .join('organizations', 'organizations.id', 'items.organization_id')
    .leftJoin('sites', 'sites.id', 'items.site_id')
    .groupBy('organizations.id', 'sites.id')
    .select({
      organizationId: 'organizations.id',
      organizationName: 'organizations.name',
      siteId: 'sites.id',
      site: 'sites.name',
    })
    .count({ total: '*' })
    .sum({ unplanned: 'items.unplanned' });
}

export async function listGroups(actor: Actor, filter: Filter): Promise<Page<DueGroup>> {
  const { page, pageSize } = filter;
  const all = groupsOf(itemsOfPeriod(actor, filter));
  const rows = await readAside<Omit<DueGroup, 'items'>>(
    all
      .clone()
      .orderBy(['organizations.sort_key', 'organizations.id'])
      .orderByRaw('sites.id is null, sites.sort_key, sites.id')
      .limit(pageSize)
      .offset((page - 1) * pageSize),
  );

  const groups: DueGroup[] = [];
  for (const row of rows) {
    const items = await readAside<EquipmentRow>(
      itemsOfPeriod(actor, filter)
        .select('equipment.*')
        .where({ organization_id: row.organizationId, site_id: row.siteId })
        .orderBy([{ column: 'unplanned', order: 'desc' }, 'sort_day', 'sort_key', 'id'])
        .limit(MAX_SELECTED_ITEMS),
    );
    groups.push({
      ...row,
      total: Number(row.total),
      unplanned: Number(row.unplanned),
      items: await presentDueItems(items),
    });
  }
  const total = await totalOf(filter, rows.length, () =>
    countOf(db().from(all.as('found')), readAside),
  );
  return { items: groups, total, page, pageSize };
}
