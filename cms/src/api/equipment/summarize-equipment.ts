import type { EquipmentFilters, EquipmentSummary } from '@mihenk/shared/contracts/equipment';
import { addDays, addMonths } from '@mihenk/shared/dates';
import type { Actor } from '../../runtime/request-context';
import { today } from '../project/today';
import { NEVER, type EquipmentRow } from './equipment-rows';
import { matchEquipment, readerFor } from './match-equipment';

const MONTHS_AHEAD = 12;

type Group = Pick<EquipmentRow, 'sort_day' | 'status' | 'result'> & { total: number | string };

function sum(groups: Group[], isCounted: (group: Group) => boolean = () => true): number {
  return groups.filter(isCounted).reduce((total, group) => total + Number(group.total), 0);
}

export async function summarizeEquipment(
  actor: Actor,
  filter: EquipmentFilters,
): Promise<EquipmentSummary> {
  const columns = ['sort_day', 'status', 'result'];
  const groups = await readerFor(actor)<Group>(
    matchEquipment(actor, filter).select(columns).count({ total: '*' }).groupBy(columns),
  );
  const day = today();
  const [in30, in90] = [addDays(day, 30), addDays(day, 90)];
  const inService = groups.filter(({ status }) => status === 'in-service');
  const isOverdue = ({ sort_day }: Group): boolean => sort_day < day;
  const ahead = inService.filter((group) => !isOverdue(group) && group.sort_day !== NEVER);
  return {
    today: day,
    inService: sum(inService),
    unfit: sum(inService, ({ result }) => result === 'unfit'),
    overdue: sum(inService, isOverdue),
    due30: sum(ahead, ({ sort_day }) => sort_day <= in30),
    due90: sum(ahead, ({ sort_day }) => sort_day <= in90),
    current: sum(ahead, ({ sort_day, result }) => sort_day > in90 && result !== 'unfit'),
    undated: sum(inService, ({ sort_day }) => sort_day === NEVER),
    retired: sum(groups, ({ status }) => status === 'retired'),
    months: Array.from({ length: MONTHS_AHEAD }, (_, index) => {
      const month = addMonths(day, index).slice(0, 7);
      const own = inService.filter(({ sort_day }) => sort_day.startsWith(month));
      return { month, total: sum(own), overdue: sum(own, isOverdue) };
    }),
  };
}
