import { Anchor, Text } from '@mantine/core';
import type { DueItem } from '@mihenk/shared/contracts/planning';
import { ADMIN } from '@mihenk/shared/urls';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { StateBadge } from '../equipment/badges';
import { DueDate } from '../equipment/due-date';
import { TwoLines, type Column } from '../list/data-table';
import { RecordLink } from '../record-link';
import { texts } from './texts';

export function PlannedJob({ job }: { job: NonNullable<DueItem['job']> }): ReactNode {
  const t = useTexts(texts);
  const { day } = useFormat();
  return (
    <Anchor component={Link} to={`${ADMIN.jobs}?job=${job.id}`} inherit underline="always">
      {job.title} · {job.plannedDate ? day(job.plannedDate) : t('undated')}
    </Anchor>
  );
}

interface Options {
  withSite?: boolean;
  /** Inside a dialog, where following a link would close the form. */
  plain?: boolean;
}

export function useDueColumns({ withSite, plain }: Options = {}): Record<
  'name' | 'due' | 'job',
  Column<DueItem>
> {
  const t = useTexts(texts);
  return {
    name: {
      header: t('item'),
      cell: ({ id, name, serialNumber, site, state }) => (
        <TwoLines below={[serialNumber, withSite && site].filter(Boolean).join(' · ')}>
          {plain ? (
            name
          ) : (
            <RecordLink list="equipment" id={id}>
              {name}
            </RecordLink>
          )}
          {(state === 'unfit' || state === 'retired') && <StateBadge state={state} />}
        </TwoLines>
      ),
    },
    due: { header: t('nextDue'), compact: true, cell: (item) => <DueDate item={item} /> },
    job: {
      header: t('job'),
      cell: ({ job }) =>
        job ? <PlannedJob job={job} /> : <Text c="dimmed">{t('unplanned')}</Text>,
    },
  };
}
