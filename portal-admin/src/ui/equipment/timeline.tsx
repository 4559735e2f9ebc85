import type { EquipmentSummary } from '@mihenk/shared/contracts/equipment';
import type { CSSProperties, ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../card';
import { texts } from './texts';
import classes from './timeline.module.css';

interface TimelineProps {
  months: EquipmentSummary['months'];
  /** `YYYY-MM`. Pressing it again chooses none. */
  chosen: string | undefined;
  onChoose: (month: string | null) => void;
}

/** A button for each month, which the style sheet draws as a bar. */
export function Timeline({ months, chosen, onChoose }: TimelineProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { number } = useFormat();
  const most = Math.max(1, ...months.map(({ total }) => total));
  return (
    <Card flush title={t('timeline')}>
      <ol className={classes.timeline}>
        {months.map(({ month, total, overdue }, index) => {
          const named = (style: Intl.DateTimeFormatOptions): string =>
            new Date(`${month}-15T12:00`).toLocaleDateString(language, style);
          const fullName = named({ month: 'long', year: 'numeric' });
          const label = [
            t('inMonth', { month: fullName, count: total, total: number(total) }),
            overdue > 0 && t('ofThemOverdue', { total: number(overdue) }),
          ]
            .filter(Boolean)
            .join(', ');
          const shares = { '--share': total / most, '--late': total && overdue / total };
          return (
            <li key={month}>
              <button
                type="button"
                aria-label={label}
                title={label}
                aria-pressed={month === chosen}
                style={shares as CSSProperties}
                onClick={() => onChoose(month === chosen ? null : month)}
              >
                <span className={classes.count}>{total > 0 && number(total)}</span>
                <span className={classes.bar} />
                <span>{named({ month: 'short' })}</span>
                <span className={classes.year}>
                  {(index === 0 || month.endsWith('-01')) && month.slice(0, 4)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
