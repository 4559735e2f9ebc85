import { intervalMonths } from '@mihenk/shared/contracts/equipment-fields';
import { isCalendarDay } from '@mihenk/shared/dates';
import { dueAfter } from '@mihenk/shared/equipment/due-dates';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { texts } from './texts';

/** Says what an empty due date stands for, once what is being typed is enough to tell. */
export function useDueHint(): (inspected: string, interval: unknown) => string | undefined {
  const t = useTexts(texts);
  const { day } = useFormat();
  return (inspected, interval) => {
    const months = intervalMonths.safeParse(interval).data ?? null;
    const due = isCalendarDay(inspected) ? dueAfter(inspected, months) : null;
    return due ? t('dueFollows', { day: day(due) }) : undefined;
  };
}
