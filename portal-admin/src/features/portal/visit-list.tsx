import { Text } from '@mantine/core';
import { visits } from '@mihenk/shared/contracts/visits';
import { VISIT_STATES } from '@mihenk/shared/requests';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Badge, type Tone } from '../../ui/badge';
import { Card } from '../../ui/card';
import { useList } from '../../ui/list/use-list';
import { Loaded } from '../../ui/loaded';
import { Pager } from './pager';
import classes from './portal.module.css';
import { texts } from './texts';

const PAGE_SIZE = 3;

const TONES: Record<keyof typeof VISIT_STATES, Tone> = {
  received: 'info',
  'in-progress': 'warning',
  quoted: 'warning',
  accepted: 'success',
  closed: 'neutral',
};

export function VisitList(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const { date, day } = useFormat();
  const list = useList(visits.list, { fixed: { pageSize: PAGE_SIZE }, inDialog: true });
  return (
    <Card flush title={t('visits')} aside={<Pager list={list} name={t('visits')} />}>
      <Loaded query={list.query}>
        {({ items }) => (
          <ul className={classes.rows}>
            {items.map((visit) => (
              <li key={visit.id}>
                <Text fw={500}>{visit.reference}</Text>
                <Badge tone={TONES[visit.state]}>{VISIT_STATES[visit.state][language]}</Badge>
                <div className={classes.under}>
                  {visit.equipmentCount > 0 && (
                    <Text size="xs">{t('visitItemCount', { count: visit.equipmentCount })}</Text>
                  )}
                  <Text size="xs" lineClamp={3}>
                    {visit.message}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {[date(visit.createdAt), visit.requestedBy, visit.siteName]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                  {visit.wishedDate && (
                    <Text size="xs" c="dimmed">
                      {t('wishedDate')}: {day(visit.wishedDate)}
                    </Text>
                  )}
                </div>
              </li>
            ))}
            {items.length === 0 && (
              <Text component="li" c="dimmed">
                {t('noVisits')}
              </Text>
            )}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
