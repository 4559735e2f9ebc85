import { schedules } from '@mihenk/shared/contracts/schedule';
import { route, type Route } from '../../http/route';
import { listSchedules, readSchedule } from './schedules';
import { setSchedule } from './set-schedule';

export const scheduleRoutes: Route[] = [
  route(schedules.list, 'content.manage', ({ query }) => listSchedules(query)),
  route(schedules.get, 'content.manage', ({ params }) => readSchedule(params.id)),
  route(schedules.set, 'content.manage', ({ params, body }) => setSchedule(params.id, body)),
];
