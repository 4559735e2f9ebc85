import type { DuePeriods, DueScope } from '@mihenk/shared/contracts/planning';
import { addMonths } from '@mihenk/shared/dates';
import type { Knex } from 'knex';
import { db } from '../../db/database';
import { readAside } from '../../db/read-aside';
import type { Actor } from '../../runtime/request-context';
import { today } from '../project/today';
import { itemsInService, unplannedFlag } from './due-items';

const MONTHS = 12;

/** PostgreSQL answers counts as text. */
type Counted = Record<'period' | 'total' | 'unplanned', string>;

function count(items: Knex.QueryBuilder): Promise<Counted[]> {
  return readAside(
    db()
      .from(items.select(unplannedFlag()).as('items'))
      .select('period')
      .count({ total: '*' })
      .sum({ unplanned: 'unplanned' })
      .groupBy('period'),
  );
}

export async function countPeriods(actor: Actor, scope: DueScope): Promise<DuePeriods> {
  const day = today();
  const firstOfMonth = (later: number): string => addMonths(`${day.slice(0, 7)}-01`, later);
  const months = Array.from({ length: MONTHS }, (_, later) => firstOfMonth(later).slice(0, 7));
  const byDate = "case when sort_day < ? then 'overdue' else substr(sort_day, 1, 7) end as period";
  const rows = [
    ...(await count(
      itemsInService(actor, scope)
        .where('sort_day', '<', firstOfMonth(MONTHS))
        .select(db().raw(byDate, [day])),
    )),
    ...(await count(
      itemsInService(actor, scope).where('result', 'unfit').select({ period: 'result' }),
    )),
  ];
  return {
    today: day,
    items: ['overdue', 'unfit', ...months].map((period) => {
      const { total = 0, unplanned = 0 } = rows.find((row) => row.period === period) ?? {};
      return { period, total: Number(total), unplanned: Number(unplanned) };
    }),
  };
}
