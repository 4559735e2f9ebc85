import { planning } from '@mihenk/shared/contracts/planning';
import { route } from '../../http/route';
import { countPeriods } from './count-periods';
import { listDueItems } from './due-items';
import { listGroups } from './list-groups';
import { addJobItems, removeJobItem } from './operations/change-job-items';
import { planJob } from './operations/plan-job';
import { outlookOf } from './outlook';

export const planningRoutes = [
  route(planning.periods, 'equipment.manage', ({ user, query }) => countPeriods(user, query)),
  route(planning.groups, 'equipment.manage', ({ user, query }) => listGroups(user, query)),
  route(planning.items, 'equipment.manage', ({ user, query }) => listDueItems(user, query)),
  route(planning.planJob, 'projects.manage', ({ body }) => planJob(body)),
  route(planning.addItems, 'projects.manage', ({ params, body }) =>
    addJobItems(params.id, body.equipmentIds),
  ),
  route(planning.removeItem, 'projects.manage', ({ params }) =>
    removeJobItem(params.id, params.equipmentId),
  ),
  route(planning.outlook, 'equipment.manage', async ({ params }) => ({
    items: await outlookOf(params.id),
  })),
];
