import { jobs } from '@mihenk/shared/contracts/jobs';
import { projects } from '@mihenk/shared/contracts/projects';
import { sites } from '@mihenk/shared/contracts/sites';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import type { Filters } from '../list/use-list';
import { RecordSelect, type ChoiceProps } from '../record-select';
import { texts } from './texts';

type OfOrganization = ChoiceProps & { organizationId?: string };

export function ProjectSelect({ organizationId, ...props }: OfOrganization): ReactNode {
  return (
    <RecordSelect
      label={useTexts(texts)('project')}
      of={projects}
      filters={{ organizationId }}
      labelOf={({ code, name }) => `${code} · ${name}`}
      {...props}
    />
  );
}

export function SiteSelect({ organizationId, ...props }: OfOrganization): ReactNode {
  return (
    <RecordSelect
      label={useTexts(texts)('site')}
      of={sites}
      filters={{ organizationId }}
      labelOf={({ name }) => name}
      {...props}
    />
  );
}

/** Disabled until a project is chosen. */
export function JobSelect({
  projectId,
  ...props
}: ChoiceProps & { projectId?: string }): ReactNode {
  const format = useFormat();
  return (
    <RecordSelect
      label={useTexts(texts)('job')}
      of={jobs}
      filters={{ projectId }}
      labelOf={({ title, plannedDate }) =>
        plannedDate ? `${title} · ${format.day(plannedDate)}` : title
      }
      {...props}
      disabled={!projectId || props.disabled}
    />
  );
}

interface ProjectFilterProps {
  list: Filters<'projectId'>;
  organizationId?: string;
}

export function ProjectFilter({ list, organizationId }: ProjectFilterProps): ReactNode {
  const t = useTexts(texts);
  return (
    <ProjectSelect
      label={undefined}
      aria-label={t('project')}
      placeholder={t('allProjects')}
      clearable
      organizationId={organizationId}
      value={list.filters.projectId}
      onChange={(projectId) => list.setFilters({ projectId })}
    />
  );
}
