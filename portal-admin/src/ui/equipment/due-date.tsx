import { Text } from '@mantine/core';
import type { Equipment } from '@mihenk/shared/contracts/equipment';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { TwoLines } from '../list/data-table';
import { texts } from './texts';

type Due = Pick<Equipment, 'nextDueDate' | 'daysLeft' | 'status'>;

function DaysLeft({ days }: { days: number }): ReactNode {
  const t = useTexts(texts);
  const count = Math.abs(days);
  const params = { count, days: useFormat().number(count) };
  if (days >= 0) return days === 0 ? t('dueToday') : t('dueIn', params);
  return (
    <Text span inherit c="red.7" fw={600}>
      {t('overdueBy', params)}
    </Text>
  );
}

/** The date, with how far off it is. Nothing is due for a retired item. */
export function DueDate({ item: { nextDueDate, daysLeft, status } }: { item: Due }): ReactNode {
  const { day } = useFormat();
  if (!nextDueDate || daysLeft === null || status === 'retired') return null;
  return <TwoLines below={<DaysLeft days={daysLeft} />}>{day(nextDueDate)}</TwoLines>;
}
