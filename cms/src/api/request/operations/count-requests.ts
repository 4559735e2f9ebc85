import type { RequestCounts } from '@mihenk/shared/contracts/requests';
import { OPEN_STATES } from '@mihenk/shared/requests';
import { db } from '../../../db/database';
import type { RequestRow } from '../request-rows';

type Group = Pick<RequestRow, 'state' | 'urgency' | 'owner_id'> & { total: number | string };

export async function countRequests(actorId: string): Promise<RequestCounts> {
  const columns: string[] = ['state', 'urgency', 'owner_id'];
  const groups: Group[] = await db()
    .queryBuilder()
    .from('requests' as string)
    .select(columns)
    .count({ total: '*' })
    .groupBy(columns);
  const sum = (some: Group[]): number => some.reduce((all, { total }) => all + Number(total), 0);
  const inState = (state: Group['state']): number =>
    sum(groups.filter((group) => group.state === state));
  const open = groups.filter((group) => OPEN_STATES.some((state) => state === group.state));
  return {
    total: sum(groups) - inState('spam'),
    new: inState('new'),
    inProgress: inState('in-progress'),
    quoted: inState('quoted'),
    won: inState('won'),
    lost: inState('lost'),
    spam: inState('spam'),
    open: sum(open),
    urgent: sum(open.filter(({ urgency }) => urgency === 'urgent')),
    unowned: sum(open.filter((group) => group.owner_id === null)),
    mine: sum(open.filter((group) => group.owner_id === actorId)),
  };
}
