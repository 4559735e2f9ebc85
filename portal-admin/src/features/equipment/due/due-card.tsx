import { Anchor } from '@mantine/core';
import { planning } from '@mihenk/shared/contracts/planning';
import { ADMIN } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../../api/queries';
import { useTexts } from '../../../locales/use-texts';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loaded';
import { PeriodLinks } from './period-links';
import { texts } from './texts';

/** What is overdue or unfit, this month and the next. */
const SHOWN = 4;

export function DueCard(): ReactNode {
  const t = useTexts(texts);
  const query = useApi(planning.periods);
  return (
    <Card
      flush
      title={t('card')}
      aside={
        <Anchor component={Link} to={ADMIN.due}>
          {t('open')}
        </Anchor>
      }
    >
      <Loaded query={query}>
        {({ items }) => <PeriodLinks layout="row" periods={items.slice(0, SHOWN)} />}
      </Loaded>
    </Card>
  );
}
