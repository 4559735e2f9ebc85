import type { Received } from '@mihenk/shared/contracts/contract';
import type { JobCalendar, jobs } from '@mihenk/shared/contracts/jobs';
import { table } from '../../db/database';
import { readAside } from '../../db/read-aside';
import type { Actor } from '../../runtime/request-context';
import { isOverdue } from './job-rows';
import { matchingJobs } from './jobs';
import { today } from './today';

type Day = JobCalendar['days'][number];

const NAMED_PER_DAY = 3;

export async function jobCalendar(
  actor: Actor,
  filter: Received<typeof jobs.calendar, 'query'>,
): Promise<JobCalendar> {
  const now = today();
  const month = filter.month ?? now.slice(0, 7);
  const query = matchingJobs(actor, {
    ...filter,
    from: `${month}-01`,
    to: `${month}-31`,
  })
    .orderBy(['sort_day', 'created_at', 'id'])
    .select('id', 'title', 'state', 'sort_day', {
      organizationName: table('organizations')
        .select('name')
        .whereRaw('organizations.id = jobs.organization_id'),
    });
  const rows = await readAside<Omit<Day['jobs'][number], 'isOverdue'> & { sort_day: string }>(
    query,
  );

  const days = new Map<string, Day>();
  for (const job of rows) {
    const date = job.sort_day;
    const day = days.get(date) ?? { date, total: 0, jobs: [] };
    day.total += 1;
    if (day.jobs.length < NAMED_PER_DAY) day.jobs.push({ ...job, isOverdue: isOverdue(job, now) });
    days.set(date, day);
  }
  return { month, today: now, days: [...days.values()] };
}
