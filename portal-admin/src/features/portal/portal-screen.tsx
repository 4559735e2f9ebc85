import { Button, Stack, Title } from '@mantine/core';
import { documents } from '@mihenk/shared/contracts/documents';
import { projects } from '@mihenk/shared/contracts/projects';
import { IconCalendarPlus } from '@tabler/icons-react';
import { lazy, Suspense, useId, useRef, type ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useUser } from '../../api/session';
import { useTexts } from '../../locales/use-texts';
import { Columns } from '../../ui/columns';
import { openDialog } from '../../ui/dialog/dialogs';
import { Figures } from '../../ui/figures';
import { useList } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { Spinner } from '../../ui/spinner';
import { EquipmentAtAGlance, WaitingFindings } from './at-a-glance';
import { CustomerInfo } from './customer-info';
import { LinkedDocument } from './linked-document';
import classes from './portal.module.css';
import { ProjectCards } from './project-cards';
import { ProjectDetails } from './project-details';
import { ProjectChooser, ProjectListCard, type ProjectChoice } from './project-list';
import { ReleasedDocuments } from './released-documents';
import { texts } from './texts';
import { useViewedCompany } from '../../ui/use-viewed-company';
import { VisitList } from './visit-list';

const ForStaff = lazy(() => import('./for-staff'));
const VisitForm = lazy(() => import('./visit-form'));

function Counters(): ReactNode {
  const t = useTexts(texts);
  const titleId = useId();
  const ofProjects = useApi(projects.counts).data;
  const ofDocuments = useApi(documents.counts).data;
  return (
    <Stack component="section" gap="xs" className={classes.counters} aria-labelledby={titleId}>
      <Title order={2} id={titleId}>
        {t('counters')}
      </Title>
      <Figures
        figures={[
          { label: t('totalProjects'), value: ofProjects?.total },
          { label: t('activeProjects'), value: ofProjects?.active },
          { label: t('totalDocuments'), value: ofDocuments?.total },
        ]}
      />
    </Stack>
  );
}

function VisitButton({ projectId }: { projectId: string | undefined }): ReactNode {
  const t = useTexts(texts);
  const title = t('requestVisit');
  const render = (close: () => void): ReactNode => (
    <Suspense fallback={<Spinner />}>
      <VisitForm projectId={projectId} onDone={close} />
    </Suspense>
  );
  return (
    <Button
      leftSection={<IconCalendarPlus size={16} />}
      onClick={() => openDialog({ title, wide: true, render })}
    >
      {title}
    </Button>
  );
}

function ProjectStatus({ projectId, choose }: ProjectChoice): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  // The pressed card gives way to the project's details, and would take the focus with it.
  function chooseCard(id: string): void {
    element.current?.focus({ preventScroll: true });
    choose(id);
  }
  return (
    <div ref={element} tabIndex={-1} className={classes.status}>
      {projectId ? (
        <ProjectDetails key={projectId} id={projectId} />
      ) : (
        <ProjectCards choose={chooseCard} />
      )}
    </div>
  );
}

function Portal(): ReactNode {
  const t = useTexts(texts);
  const user = useUser();
  const viewed = useViewedCompany();
  const list = useList(documents.list);
  const { projectId } = list.filters;
  const choice: ProjectChoice = { projectId, choose: (id) => list.setFilters({ projectId: id }) };
  return (
    <Page
      title={t('welcome', { name: user.fullName })}
      tabTitle={t('portal')}
      actions={!viewed && <VisitButton projectId={projectId} />}
    >
      <LinkedDocument />
      <Columns
        sideOnLeft
        side={
          <>
            <CustomerInfo />
            <ProjectListCard {...choice} />
            <VisitList />
          </>
        }
      >
        <WaitingFindings />
        <EquipmentAtAGlance />
        <Counters />
        <ProjectChooser {...choice} />
        <ProjectStatus {...choice} />
        <ReleasedDocuments list={list} />
      </Columns>
    </Page>
  );
}

export default function PortalScreen(): ReactNode {
  const viewed = useViewedCompany();
  return useUser().role === 'customer' || viewed ? <Portal /> : <ForStaff />;
}
