import { jobs, type Job, type JobState } from '@mihenk/shared/contracts/jobs';
import { ADMIN } from '@mihenk/shared/urls';
import { IconArrowRight, IconFileText, IconPencil, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { send } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { createPath } from '../create-button';
import { openDialog } from '../dialog/dialogs';
import { useRecordActions } from '../list/record-actions';
import { RowMenu, type RowAction } from '../list/row-menu';
import { report } from '../notify';
import { texts as projectTexts } from '../projects/texts';
import { JobForm } from './job-form';
import { texts } from './texts';

const NEXT: Partial<Record<JobState, JobState>> = {
  planned: 'in-progress',
  'in-progress': 'reporting',
  reporting: 'done',
};

export function useEditJob(): (job: Job) => void {
  const t = useTexts(texts);
  return (job) =>
    openDialog({
      title: t('editTitle'),
      wide: true,
      render: (close) => <JobForm job={job} onDone={close} />,
    });
}

export function JobMenu({ job }: { job: Job }): ReactNode {
  const t = useTexts(texts);
  const stateName = useTexts(projectTexts);
  const navigate = useNavigate();
  const edit = useEditJob();
  const params = { id: job.id };
  const owner = { organizationId: job.organizationId, projectId: job.projectId, jobId: job.id };
  const next = NEXT[job.state];

  function moveTo(state: JobState): RowAction {
    const named = { state: stateName(`state.${state}`) };
    const body = { state, updatedAt: job.updatedAt };
    return {
      label: t('moveTo', named),
      icon: IconArrowRight,
      run: () => report(send(jobs.update, { params, body }), t('moved', named)),
    };
  }

  const remove = useRecordActions().deleting({
    title: t('deleteTitle'),
    text: t('deleteText', { name: job.title }),
    run: () => send(jobs.remove, { params }),
    done: t('deleted'),
  });

  return (
    <RowMenu
      name={job.title}
      actions={[
        next !== undefined && moveTo(next),
        { label: t('edit'), icon: IconPencil, run: () => edit(job) },
        {
          label: t('upload'),
          icon: IconUpload,
          run: () => navigate(createPath(ADMIN.documents, owner)),
        },
        {
          label: t('documents'),
          icon: IconFileText,
          run: () => navigate(`${ADMIN.documents}?${new URLSearchParams(owner)}`),
        },
        remove,
      ]}
    />
  );
}
