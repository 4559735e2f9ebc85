import { Text, VisuallyHidden } from '@mantine/core';
import { dashboard, type ReleasesOfMonth } from '@mihenk/shared/contracts/dashboard';
import type { CSSProperties, ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Loaded } from '../../ui/loaded';
import classes from './releases-chart.module.css';
import { texts } from './texts';

/** A list of months and counts, which the style sheet draws as bars. */
function Bars({ months }: { months: ReleasesOfMonth[] }): ReactNode {
  const language = useLanguage();
  const { number } = useFormat();
  const most = Math.max(1, ...months.map(({ count }) => count));
  return (
    <div className={classes.frame}>
      <ol className={classes.chart}>
        {months.map(({ month, count }) => {
          const named = (style: Intl.DateTimeFormatOptions): string =>
            new Date(`${month}-15T12:00`).toLocaleDateString(language, style);
          return (
            <li key={month} style={{ '--share': count / most } as CSSProperties}>
              <VisuallyHidden>{named({ month: 'long', year: 'numeric' })}: </VisuallyHidden>
              <span className={classes.month} aria-hidden>
                {named({ month: 'short' })}
              </span>
              <span className={classes.bar} />
              <span className={classes.count}>{number(count)}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function ReleasesChart(): ReactNode {
  const t = useTexts(texts);
  const { number } = useFormat();
  const releases = useApi(dashboard.releases);
  const total = releases.data?.months.reduce((sum, { count }) => sum + count, 0);
  return (
    <Card
      title={t('releases')}
      aside={
        total !== undefined && (
          <Text c="dimmed">{t('releasesTotal', { total: number(total) })}</Text>
        )
      }
    >
      <Loaded query={releases}>{({ months }) => <Bars months={months} />}</Loaded>
    </Card>
  );
}
