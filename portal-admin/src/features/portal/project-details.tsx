import { Group, Stack, Text, Title } from '@mantine/core';
import { jobs } from '@mihenk/shared/contracts/jobs';
import { projects } from '@mihenk/shared/contracts/projects';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { Facts } from '../../ui/facts';
import { TwoLines } from '../../ui/list/data-table';
import { useList } from '../../ui/list/use-list';
import { Loaded } from '../../ui/loaded';
import { JobStateBadge } from '../../ui/projects/badges';
import { Pager } from './pager';
import classes from './portal.module.css';
import { ProjectSummary } from './project-cards';
import { texts } from './texts';

const PAGE_SIZE = 5;

function Jobs({ projectId }: { projectId: string }): ReactNode {
  const t = useTexts(texts);
  const { day } = useFormat();
  const list = useList(jobs.list, { fixed: { projectId, pageSize: PAGE_SIZE }, inDialog: true });
  return (
    <div>
      <Group justify="space-between" px="md" pt="md">
        <Title order={3}>{t('jobs')}</Title>
        <Pager list={list} name={t('jobs')} />
      </Group>
      <Loaded query={list.query}>
        {({ items }) => (
          <ul className={classes.rows}>
            {items.map(({ id, title, plannedDate, siteName, methods, state }) => (
              <li key={id}>
                <TwoLines
                  below={[plannedDate && day(plannedDate), siteName, methods.join(', ')]
                    .filter(Boolean)
                    .join(' · ')}
                >
                  {title}
                </TwoLines>
                <JobStateBadge state={state} />
              </li>
            ))}
            {items.length === 0 && (
              <Text component="li" c="dimmed">
                {t('noJobs')}
              </Text>
            )}
          </ul>
        )}
      </Loaded>
    </div>
  );
}

/** The chosen project's card, with its jobs. */
export function ProjectDetails({ id }: { id: string }): ReactNode {
  const t = useTexts(texts);
  const { day } = useFormat();
  const query = useApi(projects.get, { params: { id } });
  return (
    <Card flush title={t('projectStatus')}>
      <Loaded query={query}>
        {(project) => (
          <div className={classes.details}>
            <Stack p="md" gap="sm">
              <ProjectSummary project={project} />
              {project.description && <Text className={classes.typed}>{project.description}</Text>}
              <Facts
                facts={[
                  [t('from'), project.startDate && day(project.startDate)],
                  [t('to'), project.endDate && day(project.endDate)],
                ]}
              />
            </Stack>
            <Jobs projectId={id} />
          </div>
        )}
      </Loaded>
    </Card>
  );
}
