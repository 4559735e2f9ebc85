import type { Project } from '@mihenk/shared/contracts/projects';
import type { ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import classes from './job-progress.module.css';
import { texts } from './texts';

/** How many of a project's jobs are done. The bar only draws what the words say. */
export function JobProgress({ progress }: Pick<Project, 'progress'>): ReactNode {
  const t = useTexts(texts);
  const { total, done } = progress;
  if (total === 0) return <span className={classes.progress}>{t('noJobs')}</span>;
  return (
    <span className={classes.progress}>
      {t('jobsDone', { done, count: total })}
      <span className={classes.bar} aria-hidden>
        <span style={{ width: `${(100 * done) / total}%` }} />
      </span>
    </span>
  );
}
