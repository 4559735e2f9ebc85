import { Anchor, Group, Text } from '@mantine/core';
import type { Job } from '@mihenk/shared/contracts/jobs';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../badge';
import { DataTable, TwoLines, type Column } from '../list/data-table';
import { JobStateBadge } from '../projects/badges';
import { RecordLink } from '../record-link';
import { JobMenu, useEditJob } from './job-menu';
import { texts } from './texts';

type ColumnName = 'title' | 'project' | 'date' | 'assignees' | 'state';

function useColumns(): Record<ColumnName, Column<Job>> {
  const t = useTexts(texts);
  const { day } = useFormat();
  const edit = useEditJob();
  const missing = (text: string): ReactNode => <Text c="dimmed">{text}</Text>;
  return {
    title: {
      header: t('job'),
      cell: (job) => (
        <TwoLines below={[job.siteName, job.methods.join(', ')].filter(Boolean).join(' · ')}>
          <Anchor component="button" type="button" inherit ta="start" onClick={() => edit(job)}>
            {job.title}
          </Anchor>
        </TwoLines>
      ),
    },
    project: {
      header: t('project'),
      cell: ({ projectId, projectCode, organizationName }) => (
        <TwoLines below={organizationName}>
          <RecordLink list="projects" id={projectId}>
            {projectCode}
          </RecordLink>
        </TwoLines>
      ),
    },
    date: {
      header: t('plannedDate'),
      compact: true,
      cell: ({ plannedDate }) => (plannedDate ? day(plannedDate) : missing(t('undated'))),
    },
    assignees: {
      header: t('assignees'),
      cell: ({ assignees }) =>
        assignees.map(({ fullName }) => fullName).join(', ') || missing(t('unassigned')),
    },
    state: {
      header: t('status'),
      compact: true,
      cell: ({ state, isOverdue }) => (
        <Group gap={4} wrap="nowrap">
          <JobStateBadge state={state} />
          {isOverdue && <Badge tone="danger">{t('overdue')}</Badge>}
        </Group>
      ),
    },
  };
}

interface JobTableProps {
  items: Job[];
  label?: string;
  /** The column that its place makes needless. */
  without?: 'project' | 'date';
}

export function JobTable({ items, label, without }: JobTableProps): ReactNode {
  const t = useTexts(texts);
  const columns = Object.entries(useColumns()).flatMap(([name, column]) =>
    name === without ? [] : column,
  );
  return (
    <DataTable
      label={label ?? t('jobs')}
      items={items}
      columns={columns}
      actions={(job) => <JobMenu job={job} />}
    />
  );
}
