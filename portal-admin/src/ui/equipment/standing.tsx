import type { Equipment } from '@mihenk/shared/contracts/equipment';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../card';
import { TwoLines } from '../list/data-table';
import { ResultBadge, StateBadge } from './badges';
import { DueDate } from './due-date';
import classes from './standing.module.css';
import { texts } from './texts';

/** Where an item stands: its state, what is next and what was last. The children are buttons. */
export function Standing({ item, children }: { item: Equipment; children?: ReactNode }): ReactNode {
  const t = useTexts(texts);
  const { day } = useFormat();
  const { state, result, lastInspectionDate, nextDueDate } = item;
  return (
    <Card>
      <div className={classes.standing}>
        <dl>
          <div>
            <dt>{t('status')}</dt>
            <dd>
              <StateBadge state={state} />
            </dd>
          </div>
          <div>
            <dt>{t('nextDue')}</dt>
            <dd>{nextDueDate && state !== 'retired' ? <DueDate item={item} /> : '–'}</dd>
          </div>
          <div>
            <dt>{t('lastInspection')}</dt>
            <dd>
              <TwoLines below={result && <ResultBadge result={result} />}>
                {lastInspectionDate ? day(lastInspectionDate) : '–'}
              </TwoLines>
            </dd>
          </div>
        </dl>
        {children}
      </div>
    </Card>
  );
}
