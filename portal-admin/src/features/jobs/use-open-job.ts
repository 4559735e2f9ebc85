import { jobs } from '@mihenk/shared/contracts/jobs';
import { request } from '../../api/client';
import { useEditJob } from '../../ui/jobs/job-menu';
import { notifyFailure } from '../../ui/notify';

/** For a link or a calendar entry, which know a job only by its id. */
export function useOpenJob(): (id: string) => void {
  const edit = useEditJob();
  return (id) => void request(jobs.get, { params: { id } }).then(edit, notifyFailure);
}
