import type { Received } from '@mihenk/shared/contracts/contract';
import type { JobCalendar, jobs } from '@mihenk/shared/contracts/jobs';
import { readAside } from '../../db/read-aside';
import type { Actor } from '../../runtime/request-context';
import type { JobRow } from './job-rows';
import { matchingJobs } from './jobs';
import { today } from './today';

const NAMED_PER_DAY = 3;

export async function jobCalendar(
  actor: Actor,
  filter: Received<typeof jobs.calendar, 'query'>,
): Promise<JobCalendar> {
  const month = filter.month ?? today().slice(0, 7);
  const query = matchingJobs(actor, {
    ...filter,
    from: `${month}-01`,
    to: `${month}-31`,
  })
    .orderBy(['sort_day', 'created_at', 'id'])
    .select('id', 'title', 'state', 'sort_day');
  const rows = await readAside<Pick<JobRow, 'id' | 'title' | 'state' | 'sort_day'>>(query);

  const days = new Map<string, JobCalendar['days'][number]>();
  for (const { sort_day: date, ...job } of rows) {
    const day = days.get(date) ?? { date, total: 0, jobs: [] };
    day.total += 1;
    if (day.jobs.length < NAMED_PER_DAY) day.jobs.push(job);
    days.set(date, day);
  }
  return { month, today: today(), days: [...days.values()] };
}
