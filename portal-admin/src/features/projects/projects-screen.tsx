import { PROJECT_STATUSES, projects, type ProjectStatus } from '@mihenk/shared/contracts/projects';
import { IconFolders } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { CreateButton } from '../../ui/create-button';
import { Figures, type Figure } from '../../ui/figures';
import { FilterSelect, SearchBox } from '../../ui/list/filters';
import { ListView } from '../../ui/list/list-view';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { OrganizationFilter } from '../../ui/organization-select';
import { Page } from '../../ui/page';
import { useProjectColumns } from '../../ui/projects/project-columns';
import { texts as projectTexts } from '../../ui/projects/texts';
import { ProjectForm } from './project-form';
import { texts } from './texts';
import { useProjectActions } from './use-project-actions';

function Counters({ organizationId }: { organizationId?: string }): ReactNode {
  const t = useTexts(texts);
  const statusName = useTexts(projectTexts);
  const counts = useApi(projects.counts, { query: { organizationId } }).data;
  const company = organizationId ? { organizationId } : undefined;
  const of = (status: ProjectStatus, value?: number): Figure => ({
    label: statusName(`status.${status}`),
    value,
    to: `?${new URLSearchParams({ ...company, status })}`,
  });
  return (
    <Figures
      figures={[
        { label: t('total'), value: counts?.total, to: `?${new URLSearchParams(company)}` },
        of('active', counts?.active),
        of('on-hold', counts?.onHold),
        of('completed', counts?.completed),
      ]}
    />
  );
}

export default function ProjectsScreen(): ReactNode {
  const t = useTexts(texts);
  const statusName = useTexts(projectTexts);
  const list = useList(projects.list);
  const columns = useProjectColumns();
  const actionsOf = useProjectActions();
  const { organizationId } = list.filters;
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <CreateButton
          title={t('new')}
          wide
          render={(close) => <ProjectForm organizationId={organizationId} onDone={close} />}
        />
      }
    >
      <Counters organizationId={organizationId} />
      <ListView
        list={list}
        label={t('title')}
        filters={
          <>
            <SearchBox list={list} placeholder={t('searchHint')} />
            <OrganizationFilter list={list} />
            <FilterSelect
              list={list}
              name="status"
              label={t('status')}
              all={t('allStatuses')}
              options={PROJECT_STATUSES.map((value) => ({
                value,
                label: statusName(`status.${value}`),
              }))}
            />
          </>
        }
        empty={{ icon: IconFolders, title: t('none'), text: t('noneText') }}
        columns={Object.values(columns)}
        actions={(project) => (
          <RowMenu name={project.name} actions={Object.values(actionsOf(project))} />
        )}
      />
    </Page>
  );
}
