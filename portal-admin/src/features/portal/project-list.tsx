import { Box, Button, Text } from '@mantine/core';
import { projects, type Project } from '@mihenk/shared/contracts/projects';
import { IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { openDialog } from '../../ui/dialog/dialogs';
import { SearchBox } from '../../ui/list/filters';
import { useList } from '../../ui/list/use-list';
import { Loaded } from '../../ui/loaded';
import { Pager } from './pager';
import classes from './portal.module.css';
import { texts } from './texts';

const PAGE_SIZE = 8;

export interface ProjectChoice {
  projectId: string | undefined;
  choose: (id: string | null) => void;
}

export function ProjectListCard({
  projectId,
  choose,
  inDialog,
}: ProjectChoice & { inDialog?: boolean }): ReactNode {
  const t = useTexts(texts);
  const list = useList(projects.list, { fixed: { pageSize: PAGE_SIZE }, inDialog: true });
  const isLong = (useApi(projects.counts).data?.total ?? 0) > PAGE_SIZE;

  const entry = (project?: Project): ReactNode => (
    <li key={project?.id}>
      <button
        type="button"
        aria-pressed={project?.id === projectId}
        onClick={() => choose(project?.id ?? null)}
      >
        {project && <span className={classes.code}>{project.code} </span>}
        {project?.name ?? t('allProjects')}
      </button>
    </li>
  );

  return (
    <Box visibleFrom={inDialog ? undefined : 'lg'}>
      <Card flush title={t('myProjects')} aside={<Pager list={list} name={t('myProjects')} />}>
        {isLong && (
          <Box p="xs" pb={0}>
            <SearchBox list={list} label={t('findProject')} placeholder={t('findProject')} />
          </Box>
        )}
        <Loaded query={list.query}>
          {({ items }) => (
            <>
              <ul className={classes.projectList}>
                {entry()}
                {items.map(entry)}
              </ul>
              {items.length === 0 && list.isFiltered && (
                <Text role="status" c="dimmed" px="md" pb="sm">
                  {t('noResults')}
                </Text>
              )}
            </>
          )}
        </Loaded>
      </Card>
    </Box>
  );
}

/** On a narrow screen the list would be far below what it filters, so it opens from a button. */
export function ProjectChooser({ projectId, choose }: ProjectChoice): ReactNode {
  const t = useTexts(texts);
  const total = useApi(projects.counts).data?.total;
  const chosen = useApi(
    projects.get,
    { params: { id: projectId ?? '' } },
    { enabled: Boolean(projectId) },
  ).data;
  if (!total) return null;

  const render = (close: () => void): ReactNode => (
    <ProjectListCard
      inDialog
      projectId={projectId}
      choose={(id) => {
        choose(id);
        close();
      }}
    />
  );
  return (
    <Button
      hiddenFrom="lg"
      variant="default"
      justify="space-between"
      aria-haspopup="dialog"
      rightSection={<IconSelector size={16} />}
      onClick={() => openDialog({ title: t('chooseProject'), render })}
    >
      <Text span inherit truncate lh={1.5}>
        {projectId ? (chosen?.name ?? t('chooseProject')) : t('allProjects')}
      </Text>
    </Button>
  );
}
