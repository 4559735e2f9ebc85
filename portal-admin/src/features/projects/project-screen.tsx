import { Button, Text } from '@mantine/core';
import { jobs } from '@mihenk/shared/contracts/jobs';
import { projects, type Project } from '@mihenk/shared/contracts/projects';
import { ADMIN } from '@mihenk/shared/urls';
import { IconChecklist, IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useApi } from '../../api/queries';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { AddButton } from '../../ui/add-button';
import { Card } from '../../ui/card';
import { Columns } from '../../ui/columns';
import { DocumentList } from '../../ui/documents/document-list';
import { Facts } from '../../ui/facts';
import { JobForm } from '../../ui/jobs/job-form';
import { JobTable } from '../../ui/jobs/job-table';
import { texts as jobTexts } from '../../ui/jobs/texts';
import { ListFrame } from '../../ui/list/list-view';
import { RowMenu } from '../../ui/list/row-menu';
import { useList } from '../../ui/list/use-list';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { useProjectColumns } from '../../ui/projects/project-columns';
import { texts } from './texts';
import { useProjectActions } from './use-project-actions';

function Jobs(owner: { organizationId: string; projectId: string }): ReactNode {
  const t = useTexts(jobTexts);
  const list = useList(jobs.list, { fixed: { projectId: owner.projectId } });
  return (
    <ListFrame
      list={list}
      title={t('jobs')}
      aside={
        <AddButton
          title={t('new')}
          wide
          render={(close) => <JobForm preset={owner} onDone={close} />}
        />
      }
      empty={{ icon: IconChecklist, title: t('none'), text: t('noneText') }}
    >
      {(items) => <JobTable items={items} without="project" />}
    </ListFrame>
  );
}

function Details({ project }: { project: Project }): ReactNode {
  const t = useTexts(texts);
  const { day, date } = useFormat();
  const { organization, status, progress } = useProjectColumns();
  const { startDate, endDate, description } = project;
  return (
    <Card title={t('details')}>
      <Facts
        facts={[
          [organization.header, organization.cell(project)],
          [status.header, status.cell(project)],
          [progress.header, progress.cell(project)],
          [t('customer'), project.customerName],
          [t('startDate'), startDate && day(startDate)],
          [t('endDate'), endDate && day(endDate)],
          [t('createdAt'), date(project.createdAt)],
          [
            t('about'),
            description && (
              <Text key="text" fw={400} style={{ whiteSpace: 'pre-line' }}>
                {description}
              </Text>
            ),
          ],
        ]}
      />
    </Card>
  );
}

export default function ProjectScreen(): ReactNode {
  const t = useTexts(texts);
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const query = useApi(projects.get, { params: { id } });
  const actionsOf = useProjectActions(() => navigate(ADMIN.projects, { replace: true }));
  const project = query.data;
  return (
    <Page
      title={project?.name ?? t('title')}
      description={project?.code}
      back={{ to: ADMIN.projects, label: t('toList') }}
      actions={
        project && (
          <>
            <Button
              variant="default"
              leftSection={<IconPencil size={16} />}
              onClick={actionsOf(project).edit.run}
            >
              {t('edit')}
            </Button>
            <RowMenu name={project.name} actions={[actionsOf(project).remove]} />
          </>
        )
      }
    >
      <Loaded query={query}>
        {(loaded) => (
          <Columns key={id} sideFirst side={<Details project={loaded} />}>
            <Jobs organizationId={loaded.organizationId} projectId={id} />
            <DocumentList filter={{ organizationId: loaded.organizationId, projectId: id }} />
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
