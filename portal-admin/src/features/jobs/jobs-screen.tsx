import { Tabs } from '@mantine/core';
import { OPEN_JOB_STATES } from '@mihenk/shared/contracts/jobs';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { JobForm } from '../../ui/jobs/job-form';
import { texts as jobTexts } from '../../ui/jobs/texts';
import { Page } from '../../ui/page';
import { Calendar } from './calendar';
import { JobList } from './job-list';
import { texts } from './texts';
import { useOpenJob } from './use-open-job';

const VIEWS = ['open', 'all', 'calendar'] as const;

/** `?job=<id>` opens that job over the list. */
function useLinkedJob(): void {
  const [search, setSearch] = useSearchParams();
  const openJob = useOpenJob();
  const id = search.get('job');
  useEffect(() => {
    if (!id) return undefined;
    const timer = setTimeout(() => {
      const rest = new URLSearchParams(window.location.search);
      if (!rest.has('job')) return;
      rest.delete('job');
      setSearch(rest, { replace: true });
      openJob(id);
    });
    return (): void => clearTimeout(timer);
  });
}

export default function JobsScreen(): ReactNode {
  const t = useTexts(texts);
  const ofJobs = useTexts(jobTexts);
  const [search, setSearch] = useSearchParams();
  const view = VIEWS.find((name) => name === search.get('view')) ?? 'open';
  const preset = {
    organizationId: search.get('organizationId') ?? undefined,
    projectId: search.get('projectId') ?? undefined,
  };
  useLinkedJob();

  /** The filters that the other view has too are carried over. */
  function show(next: string | null): void {
    const kept = new URLSearchParams(search);
    for (const name of ['page', 'from', 'to', 'month']) kept.delete(name);
    if (next === 'open' && !OPEN_JOB_STATES.some((state) => state === kept.get('state')))
      kept.delete('state');
    kept.set('view', next ?? 'open');
    setSearch(kept, { preventScrollReset: true });
  }

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton
          title={ofJobs('new')}
          wide
          render={(close) => <JobForm preset={preset} onDone={close} />}
        />
      }
    >
      <Tabs value={view} onChange={show} keepMounted={false}>
        <Tabs.List mb="md">
          {VIEWS.map((name) => (
            <Tabs.Tab key={name} value={name} px="sm">
              {t(`view.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="open">
          <JobList openOnly />
        </Tabs.Panel>
        <Tabs.Panel value="all">
          <JobList />
        </Tabs.Panel>
        <Tabs.Panel value="calendar">
          <Calendar />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
