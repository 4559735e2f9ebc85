import type { Project } from '@mihenk/shared/contracts/projects';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { TwoLines, type Column } from '../list/data-table';
import { RecordLink } from '../record-link';
import { ProjectStatusBadge } from './badges';
import { JobProgress } from './job-progress';
import { texts } from './texts';

type Name = 'name' | 'organization' | 'status' | 'progress' | 'period';

/** For the admin's lists. */
export function useProjectColumns(): Record<Name, Column<Project>> {
  const t = useTexts(texts);
  const { day } = useFormat();
  return {
    name: {
      header: t('project'),
      cell: ({ id, code, name }) => (
        <TwoLines below={code}>
          <RecordLink list="projects" id={id}>
            {name}
          </RecordLink>
        </TwoLines>
      ),
    },
    organization: {
      header: t('organization'),
      cell: ({ organizationId, organizationName }) => (
        <RecordLink list="organizations" id={organizationId}>
          {organizationName}
        </RecordLink>
      ),
    },
    status: {
      header: t('status'),
      compact: true,
      cell: ({ status }) => <ProjectStatusBadge status={status} />,
    },
    progress: {
      header: t('progress'),
      compact: true,
      cell: ({ progress }) => <JobProgress progress={progress} />,
    },
    period: {
      header: t('period'),
      compact: true,
      cell: ({ startDate, endDate }) =>
        (startDate ?? endDate) &&
        [startDate, endDate].map((date) => (date ? day(date) : '…')).join(' – '),
    },
  };
}
