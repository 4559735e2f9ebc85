import { z } from 'zod';
import { isCalendarDay } from '../dates';
import { EQUIPMENT_STATES, EQUIPMENT_STATUSES } from '../equipment/state';
import { contract } from './contract';
import { equipmentFilters } from './equipment';
import { equipmentIds, namedItem } from './equipment-fields';
import { id, optional } from './fields';
import { jobs } from './jobs';
import { flag, listQuery, pageOf } from './list';
import { projects } from './projects';

const MAX_GROUPS = 20;
/** The periods that come ahead of the months. */
export const PRESSING_PERIODS = ['overdue', 'unfit'] as const;

const text = z.string().nullable();

const dueItem = namedItem.extend({
  organizationId: id,
  siteId: id.nullable(),
  intervalMonths: z.int().nullable(),
  status: z.enum(EQUIPMENT_STATUSES),
  state: z.enum(EQUIPMENT_STATES),
  daysLeft: z.int().nullable(),
  /** The open job that is to inspect it. */
  job: z.object({ id, title: z.string(), plannedDate: text }).nullable(),
});
export type DueItem = z.output<typeof dueItem>;

const counts = { total: z.int(), unplanned: z.int() };

const periods = z.object({
  today: z.string(),
  /** `overdue`, `unfit`, and twelve months as `YYYY-MM`. The first month begins today. */
  items: z.array(z.object({ period: z.string(), ...counts })),
});
export type DuePeriods = z.output<typeof periods>;

const group = z.object({
  organizationId: id,
  organizationName: z.string(),
  siteId: id.nullable(),
  site: text,
  ...counts,
  /** As many as one job can name, the unplanned ones first. */
  items: z.array(dueItem),
});
export type DueGroup = z.output<typeof group>;

const outlook = z.object({
  equipmentId: id,
  name: z.string(),
  /** False for an item that a correction takes off the report. */
  isCovered: z.boolean(),
  dueNow: text,
  dueOnRelease: text,
  /** A later inspection is known, so this report does not set the item's dates. */
  isOutdated: z.boolean(),
});
export type Outlook = z.output<typeof outlook>;

const scope = equipmentFilters
  .pick({ q: true, organizationId: true, siteId: true, typeId: true })
  .extend({ planned: flag.optional() });
export type DueScope = z.output<typeof scope>;

const period = z
  .string()
  .refine(
    (value) => PRESSING_PERIODS.some((name) => name === value) || isCalendarDay(`${value}-01`),
    'invalid_month',
  );

const chosen = equipmentIds.min(1);

export const planning = {
  periods: contract({
    method: 'GET',
    path: '/planning/periods',
    summary:
      'How many items are overdue, unfit or due in each month, and how many of them have no job yet',
    query: scope,
    response: periods,
  }),
  groups: contract({
    method: 'GET',
    path: '/planning/groups',
    summary: 'The items of a `period` (overdue, unfit or YYYY-MM), by organization and site',
    query: scope.extend({
      period: period.default('overdue'),
      page: listQuery.shape.page,
      pageSize: z.coerce.number<number>().int().min(1).max(MAX_GROUPS).default(MAX_GROUPS),
    }),
    response: pageOf(group),
  }),
  items: contract({
    method: 'GET',
    path: '/planning/items',
    summary: 'List items with the open job of each, the soonest due first',
    query: listQuery.extend(equipmentFilters.shape),
    response: pageOf(dueItem),
  }),
  planJob: contract({
    method: 'POST',
    path: '/planning/jobs',
    summary:
      'Plan a job for items of one organization, in a project of its own (`projectId`) or a new one (`projectName`). An item that is already planned gets 409',
    body: jobs.create.body.omit({ state: true }).extend({
      equipmentIds: chosen,
      projectId: optional(id),
      projectName: optional(projects.create.body.shape.name),
    }),
    response: jobs.create.response,
    status: 201,
  }),
  addItems: contract({
    method: 'POST',
    path: '/jobs/:id/equipment',
    summary: 'Add items to a job. One that another open job has gets 409',
    body: z.object({ equipmentIds: chosen }),
  }),
  removeItem: contract({
    method: 'DELETE',
    path: '/jobs/:id/equipment/:equipmentId',
    summary: 'Take an item off a job',
  }),
  outlook: contract({
    method: 'GET',
    path: '/documents/:id/due-dates',
    summary: 'What releasing a report’s newest revision does to the due date of each item',
    response: z.object({ items: z.array(outlook) }),
  }),
};
