import { PRESSING_PERIODS, type DuePeriods } from '@mihenk/shared/contracts/planning';
import { ADMIN } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../../../locales/format';
import { useTexts } from '../../../locales/use-texts';
import { Badge } from '../../../ui/badge';
import { TwoLines } from '../../../ui/list/data-table';
import classes from './due.module.css';
import { texts } from './texts';
import { usePeriodName } from './use-period-name';

interface PeriodLinksProps {
  periods: DuePeriods['items'];
  chosen?: string;
  /** The filters that each link keeps. */
  filters?: Record<string, string>;
  /** A row for the dashboard, or a column beside the list where there is room. */
  layout: 'row' | 'column';
}

export function PeriodLinks({ periods, chosen, filters, layout }: PeriodLinksProps): ReactNode {
  const t = useTexts(texts);
  const nameOf = usePeriodName();
  const { number } = useFormat();
  return (
    <ul className={classes.periods} data-layout={layout} aria-label={t('periods')}>
      {periods.map(({ period, total, unplanned }) => {
        const isPressing = total > 0 && PRESSING_PERIODS.some((name) => name === period);
        const waiting =
          unplanned > 0 ? t('unplannedCount', { total: number(unplanned) }) : t('allPlanned');
        return (
          <li key={period}>
            <Link
              to={`${ADMIN.due}?${new URLSearchParams({ ...filters, period })}`}
              aria-current={period === chosen || undefined}
              preventScrollReset={chosen !== undefined}
            >
              <TwoLines below={total > 0 && waiting}>{nameOf(period)}</TwoLines>{' '}
              <Badge tone={isPressing ? 'danger' : 'neutral'}>{number(total)}</Badge>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
