import { jobs } from '@mihenk/shared/contracts/jobs';
import { IconChecklist } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { JobTable } from '../../ui/jobs/job-table';
import { texts as jobTexts } from '../../ui/jobs/texts';
import { DayFilter } from '../../ui/list/filters';
import { ListFrame } from '../../ui/list/list-view';
import { useList } from '../../ui/list/use-list';
import { JobFilters } from './job-filters';
import { texts } from './texts';

/** What is still to do comes earliest first; the whole record, latest first. */
export function JobList({ openOnly }: { openOnly?: boolean }): ReactNode {
  const t = useTexts(texts);
  const ofJobs = useTexts(jobTexts);
  const list = useList(jobs.list, { fixed: openOnly ? { open: 'true', order: 'earliest' } : {} });
  return (
    <ListFrame
      list={list}
      empty={{
        icon: IconChecklist,
        title: openOnly ? t('noneOpen') : ofJobs('none'),
        text: ofJobs('noneText'),
      }}
      filters={
        <JobFilters list={list} openOnly={openOnly}>
          {!openOnly && <DayFilter list={list} name="from" />}
          {!openOnly && <DayFilter list={list} name="to" />}
        </JobFilters>
      }
    >
      {(items) => <JobTable items={items} />}
    </ListFrame>
  );
}
