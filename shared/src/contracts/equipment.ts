import { z } from 'zod';
import { isCalendarDay } from '../dates';
import { INSPECTION_RESULTS } from '../equipment/due-dates';
import { EQUIPMENT_STATES, EQUIPMENT_STATUSES } from '../equipment/state';
import { LANGUAGES } from '../language';
import { contract } from './contract';
import { intervalMonths } from './equipment-fields';
import { basedOn, day, id, line, optional, timestamp } from './fields';
import { listQuery, MAX_PAGE_SIZE, pageOf } from './list';

const EQUIPMENT_SORTS = ['nextDueDate', 'name', 'serialNumber', 'lastInspectionDate'] as const;
export const MAX_PACK_ITEMS = 10_000;

const status = z.enum(EQUIPMENT_STATUSES);
const state = z.enum(EQUIPMENT_STATES);
const result = z.enum(INSPECTION_RESULTS);
const text = z.string().nullable();

const item = z.object({
  id,
  organizationId: id,
  organizationName: z.string(),
  siteId: id.nullable(),
  site: text,
  typeId: id.nullable(),
  type: text,
  typeEn: text,
  name: z.string(),
  serialNumber: text,
  maker: text,
  year: z.int().nullable(),
  capacity: text,
  intervalMonths: z.int().nullable(),
  lastInspectionDate: text,
  nextDueDate: text,
  /** Until the due date, from today in `TIME_ZONE`. Negative once it has passed. */
  daysLeft: z.int().nullable(),
  status,
  state,
  /** Of the last inspection, where a report tells it. */
  result: result.nullable(),
  /** The report of the last inspection, if there is one and the caller may read it. */
  currentReport: z.object({ documentId: id, name: z.string(), reportNumber: text }).nullable(),
  /** What the QR label holds. */
  labelCode: z.string(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Equipment = z.output<typeof item>;

export const equipmentFields = z.object({
  name: line(200),
  siteId: optional(id),
  typeId: optional(id),
  /** Unique within the organization, whatever its letter case. */
  serialNumber: optional(line(100)),
  maker: optional(line(200)),
  year: z.int().min(1800).max(2200).nullable().optional(),
  capacity: optional(line(100)),
  /** Left out, a new item takes its type's. */
  intervalMonths,
  lastInspectionDate: optional(day),
  /** Left out, it follows from the last inspection and the interval. */
  nextDueDate: optional(day),
  status: status.optional(),
});

const scope = listQuery.pick({ q: true }).extend({
  organizationId: id.optional(),
  siteId: id.optional(),
  typeId: id.optional(),
});

export const equipmentFilters = scope.extend({
  /** Separated by commas. */
  ids: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(id).min(1).max(MAX_PAGE_SIZE))
    .optional(),
  serialNumber: line(100).optional(),
  status: status.optional(),
  result: result.optional(),
  /**
   * Finds what the summary counts: `due90` includes `due30`, and an unfit item is also found by
   * how soon it is due. All but `retired` leave retired items out.
   */
  state: state.optional(),
  nextDueDate: day.optional(),
  /** Of the due date, both days included. Like `month`, they leave retired items out. */
  from: day.optional(),
  to: day.optional(),
  month: z
    .string()
    .refine((month) => isCalendarDay(`${month}-01`), 'invalid_month')
    .optional(),
  jobId: id.optional(),
  requestId: id.optional(),
});
export type EquipmentFilters = z.output<typeof equipmentFilters>;

const sorting = z.object({
  sort: z.enum(EQUIPMENT_SORTS).default('nextDueDate'),
  order: z.enum(['asc', 'desc']).default('asc'),
});
export type EquipmentSorting = z.output<typeof sorting>;

/** A plain link cannot set `Accept-Language`. */
const download = equipmentFilters.extend({ language: z.enum(LANGUAGES).optional() });

const summary = z.object({
  today: z.string(),
  inService: z.int(),
  unfit: z.int(),
  overdue: z.int(),
  due30: z.int(),
  due90: z.int(),
  current: z.int(),
  undated: z.int(),
  retired: z.int(),
  /** Twelve months from the present one: the items in service that fall due in each. */
  months: z.array(z.object({ month: z.string(), total: z.int(), overdue: z.int() })),
});
export type EquipmentSummary = z.output<typeof summary>;

export const equipment = {
  list: contract({
    method: 'GET',
    path: '/equipment',
    summary: 'List equipment, the soonest due first. A customer gets that of their organization',
    query: listQuery.extend({ ...equipmentFilters.shape, ...sorting.shape }),
    response: pageOf(item),
  }),
  summary: contract({
    method: 'GET',
    path: '/equipment/summary',
    summary: 'How many items are overdue, due soon or unfit, and how many fall due in each month',
    query: scope,
    response: summary,
  }),
  export: contract({
    method: 'GET',
    path: '/equipment/export',
    summary: 'What the filters find, as a spreadsheet that can be imported again',
    query: download.extend({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
    response: 'file',
  }),
  auditPack: contract({
    method: 'GET',
    path: '/equipment/audit-pack',
    summary:
      'A ZIP of the current report of each item that the filters find, with an index. Retired items are left out unless they are asked for',
    query: download,
    response: 'file',
  }),
  create: contract({
    method: 'POST',
    path: '/equipment',
    summary: 'Add an item to an organization’s register',
    body: equipmentFields.extend({ organizationId: id }),
    response: item,
    status: 201,
  }),
  get: contract({ method: 'GET', path: '/equipment/:id', summary: 'One item', response: item }),
  update: contract({
    method: 'PATCH',
    path: '/equipment/:id',
    summary:
      'Change an item. Dates that a report has set give way only to a later inspection or a correction',
    body: equipmentFields.partial().extend({ organizationId: id.optional(), updatedAt: basedOn }),
    response: item,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/equipment/:id',
    summary: 'Delete an item that no released report covers',
  }),
};
