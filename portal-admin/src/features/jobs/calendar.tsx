import { ActionIcon, Button, Group, Stack, Title } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { jobs } from '@mihenk/shared/contracts/jobs';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useLanguage, useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { openDialog } from '../../ui/dialog/dialogs';
import listClasses from '../../ui/list/list.module.css';
import { useFilters } from '../../ui/list/use-list';
import { LoadFailed } from '../../ui/loaded';
import { Spinner } from '../../ui/spinner';
import { Agenda, DayJobs } from './agenda';
import { JobFilters } from './job-filters';
import { addMonths, monthOf, nameOf } from './month';
import { MonthGrid } from './month-grid';
import { texts } from './texts';

interface MonthBarProps {
  month: string;
  onMonth: (month: string | null) => void;
}

function MonthBar({ month, onMonth }: MonthBarProps): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const arrow = { variant: 'default', size: 30 };
  return (
    <Group justify="space-between" px="md" py="sm">
      <Title order={2} aria-live="polite">
        {nameOf('month', `${month}-01`, language)}
      </Title>
      <Group gap={6}>
        <ActionIcon
          {...arrow}
          aria-label={t('previousMonth')}
          onClick={() => onMonth(addMonths(month, -1))}
        >
          <IconChevronLeft size={16} />
        </ActionIcon>
        <Button variant="default" size="xs" onClick={() => onMonth(null)}>
          {t('today')}
        </Button>
        <ActionIcon
          {...arrow}
          aria-label={t('nextMonth')}
          onClick={() => onMonth(addMonths(month, 1))}
        >
          <IconChevronRight size={16} />
        </ActionIcon>
      </Group>
    </Group>
  );
}

/** Today is the server's, so that everyone in the firm sees the same day marked. */
export function Calendar(): ReactNode {
  const language = useLanguage();
  const hasRoom = useMediaQuery('(min-width: 48em)', true, { getInitialValueInEffect: false });
  const list = useFilters(jobs.calendar);
  const query = useApi(
    jobs.calendar,
    { query: list.filters },
    { placeholderData: keepPreviousData },
  );
  const calendar = query.data;
  const month = list.filters.month ?? (calendar && monthOf(calendar.today));
  const showMonth = (next: string | null): void => list.setFilters({ month: next });

  function openDay(day: string): void {
    openDialog({
      title: nameOf('day', day, language),
      wide: 'page',
      render: () => <DayJobs day={day} filters={list.filters} />,
    });
  }

  return (
    <Stack>
      <Card flush>
        <div className={listClasses.filters}>
          <JobFilters list={list} />
        </div>
        {month && <MonthBar month={month} onMonth={showMonth} />}
        {!calendar && (query.isError ? <LoadFailed query={query} /> : <Spinner />)}
        {calendar && month && hasRoom && (
          <div aria-busy={query.isPlaceholderData}>
            <MonthGrid {...calendar} month={month} onMonth={showMonth} onDay={openDay} />
          </div>
        )}
      </Card>
      {calendar && month && !hasRoom && <Agenda month={month} today={calendar.today} />}
    </Stack>
  );
}
