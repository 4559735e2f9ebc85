import type { ReactNode } from 'react';
import { useFormat } from '../../../locales/format';
import { useTexts } from '../../../locales/use-texts';
import { texts } from './texts';

/** How many items there are, and how many of them still wait for a job. */
export function Tally({ total, unplanned }: { total: number; unplanned: number }): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  const items = t('items', { count: total, total: number(total) });
  if (total === 0) return items;
  const waiting = t('unplannedCount', { total: number(unplanned) });
  return `${items} · ${unplanned > 0 ? waiting : t('allPlanned')}`;
}
