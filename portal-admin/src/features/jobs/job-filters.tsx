import { INSPECTION_METHODS } from '@mihenk/shared/contracts/documents';
import {
  JOB_STATES,
  jobs,
  OPEN_JOB_STATES,
  type JobFilters as Query,
} from '@mihenk/shared/contracts/jobs';
import type { ComponentProps, ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { texts as documentTexts } from '../../ui/documents/texts';
import { FilterSelect, SearchBox } from '../../ui/list/filters';
import { FoldedFilters } from '../../ui/list/folded-filters';
import type { Filters } from '../../ui/list/use-list';
import { OrganizationFilter } from '../../ui/organization-select';
import { ProjectFilter } from '../../ui/projects/selects';
import { texts as projectTexts } from '../../ui/projects/texts';
import { texts } from './texts';

export type JobListFilters = Filters<keyof Query>;

interface EitherProps extends Pick<
  ComponentProps<typeof FilterSelect>,
  'label' | 'all' | 'options'
> {
  list: JobListFilters;
  name: 'state' | 'assigneeId';
  flag: 'due' | 'mine';
}

/** One select for a filter and the flag that stands in for it, such as a person or "mine". */
function EitherSelect({ list, name, flag, options, ...labels }: EitherProps): ReactNode {
  const t = useTexts(texts);
  const either: Filters<'choice'> = {
    filters: { choice: list.filters[flag] === 'true' ? flag : list.filters[name] },
    setFilters: ({ choice }) =>
      list.setFilters({
        [flag]: choice === flag ? 'true' : null,
        [name]: choice === flag ? null : choice,
      }),
  };
  return (
    <FilterSelect
      list={either}
      name="choice"
      options={[{ value: flag, label: t(flag) }, ...options]}
      {...labels}
    />
  );
}

interface JobFiltersProps {
  list: JobListFilters;
  openOnly?: boolean;
  /** Further filters, placed last. */
  children?: ReactNode;
}

export function JobFilters({ list, openOnly, children }: JobFiltersProps): ReactNode {
  const t = useTexts(texts);
  const ofProjects = useTexts(projectTexts);
  const ofDocuments = useTexts(documentTexts);
  const staff = useApi(jobs.assignees).data?.items ?? [];
  const states = openOnly ? OPEN_JOB_STATES : JOB_STATES;
  // A project of the company chosen before would leave nothing to find.
  const ofCompany: JobListFilters = {
    ...list,
    setFilters: (changes) => list.setFilters({ ...changes, projectId: null }),
  };
  return (
    <>
      <SearchBox list={list} placeholder={t('searchHint')} />
      <FoldedFilters list={list}>
        <OrganizationFilter list={ofCompany} />
        <ProjectFilter list={list} organizationId={list.filters.organizationId} />
        <EitherSelect
          list={list}
          name="state"
          flag="due"
          label={t('status')}
          all={t('allStatuses')}
          options={states.map((value) => ({ value, label: ofProjects(`state.${value}`) }))}
        />
        <EitherSelect
          list={list}
          name="assigneeId"
          flag="mine"
          label={t('assignee')}
          all={t('anyAssignee')}
          options={staff.map(({ id, fullName }) => ({ value: id, label: fullName }))}
        />
        <FilterSelect
          list={list}
          name="method"
          label={ofDocuments('method')}
          all={ofDocuments('allMethods')}
          options={INSPECTION_METHODS.map((value) => ({
            value,
            label: `${value} · ${ofDocuments(`method.${value}`)}`,
          }))}
        />
        {children}
      </FoldedFilters>
    </>
  );
}
