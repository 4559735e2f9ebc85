import { Text } from '@mantine/core';
import { projects, type Project } from '@mihenk/shared/contracts/projects';
import type { ReactNode } from 'react';
import { useFormat } from '../../locales/format';
import { useTexts } from '../../locales/use-texts';
import { Card } from '../../ui/card';
import { useList } from '../../ui/list/use-list';
import { Loaded } from '../../ui/loaded';
import { ProjectStatusBadge } from '../../ui/projects/badges';
import { JobProgress } from '../../ui/projects/job-progress';
import { Pager } from './pager';
import classes from './portal.module.css';
import { texts } from './texts';

const PAGE_SIZE = 6;

export function ProjectSummary({
  project,
  onChoose,
}: {
  project: Project;
  onChoose?: () => void;
}): ReactNode {
  const t = useTexts(texts);
  const { date } = useFormat();
  return (
    <div className={classes.project}>
      <div>
        <span className={classes.code}>{project.code}</span>
        <ProjectStatusBadge status={project.status} />
      </div>
      <h3>
        {onChoose ? (
          <button type="button" onClick={onChoose}>
            {project.name}
          </button>
        ) : (
          project.name
        )}
      </h3>
      <Text size="xs" c="dimmed">
        {t('createdAt')}: {date(project.createdAt)}
      </Text>
      <JobProgress progress={project.progress} />
    </div>
  );
}

export function ProjectCards({ choose }: { choose: (id: string) => void }): ReactNode {
  const t = useTexts(texts);
  const list = useList(projects.list, { fixed: { pageSize: PAGE_SIZE }, inDialog: true });
  return (
    <Card flush title={t('projectStatus')} aside={<Pager list={list} name={t('projectStatus')} />}>
      <Loaded query={list.query}>
        {({ items, page }) =>
          items.length === 0 ? (
            <Text c="dimmed" p="md">
              {t('noProjects')}
            </Text>
          ) : (
            <ul key={page} className={classes.cards}>
              {items.map((project) => (
                <li key={project.id}>
                  <ProjectSummary project={project} onChoose={() => choose(project.id)} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
