import { Title } from '@mantine/core';
import { jobs } from '@mihenk/shared/contracts/jobs';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { AddButton } from '../../ui/add-button';
import { Badge } from '../../ui/badge';
import { JobForm } from '../../ui/jobs/job-form';
import { JobTable } from '../../ui/jobs/job-table';
import { texts as jobTexts } from '../../ui/jobs/texts';
import { ListFrame } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import classes from './calendar.module.css';
import { lastDayOf, nameOf } from './month';
import { texts } from './texts';

/** The month day by day, where seven columns do not fit. */
export function Agenda({ month, today }: { month: string; today: string }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const list = useList(jobs.list, {
    fixed: { from: `${month}-01`, to: lastDayOf(month), order: 'earliest' },
  });
  return (
    <ListFrame list={list} empty={{ icon: IconCalendar, title: t('noneInMonth') }}>
      {(items) =>
        [...new Set(items.flatMap(({ plannedDate }) => plannedDate ?? []))].map((day) => (
          <div key={day} className={classes.agendaDay}>
            <Title order={3}>
              {nameOf('day', day, language)}{' '}
              {day === today && <Badge tone="info">{t('today')}</Badge>}
            </Title>
            <JobTable
              label={nameOf('day', day, language)}
              without="date"
              items={items.filter(({ plannedDate }) => plannedDate === day)}
            />
          </div>
        ))
      }
    </ListFrame>
  );
}

export function DayJobs({
  day,
  filters,
}: {
  day: string;
  filters: Record<string, string>;
}): ReactNode {
  const t = useTexts(texts);
  const ofJobs = useTexts(jobTexts);
  const list = useList(jobs.list, {
    fixed: { ...filters, from: day, to: day, order: 'earliest' },
    inDialog: true,
  });
  const preset = {
    organizationId: filters.organizationId,
    projectId: filters.projectId,
    plannedDate: day,
  };
  return (
    <ListFrame
      list={list}
      title={t('title')}
      aside={
        <AddButton
          title={ofJobs('new')}
          wide
          render={(close) => <JobForm preset={preset} onDone={close} />}
        />
      }
      empty={{ icon: IconCalendar, title: t('noneOnDay') }}
    >
      {(items) => <JobTable items={items} without="date" />}
    </ListFrame>
  );
}
