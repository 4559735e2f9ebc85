import { z } from 'zod';
import { isCalendarDay } from '../dates';
import { contract } from './contract';
import { INSPECTION_METHODS } from './documents';
import { basedOn, day, id, line, optional, paragraphs, timestamp } from './fields';
import { flag, listQuery, pageOf } from './list';

export const OPEN_JOB_STATES = ['planned', 'in-progress', 'reporting'] as const;
export const JOB_STATES = [...OPEN_JOB_STATES, 'done', 'cancelled'] as const;
export type JobState = (typeof JOB_STATES)[number];
export const MAX_ASSIGNEES = 20;

const state = z.enum(JOB_STATES);
const method = z.enum(INSPECTION_METHODS);
const assignee = z.object({ id, fullName: z.string() });
export type Assignee = z.output<typeof assignee>;

/** A visit or a test within a project. */
const job = z.object({
  id,
  organizationId: id,
  organizationName: z.string(),
  projectId: id,
  projectCode: z.string(),
  projectName: z.string(),
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  title: z.string(),
  methods: z.array(method),
  assignees: z.array(assignee),
  plannedDate: z.string().nullable(),
  state,
  /** Not begun, though its day has passed in `TIME_ZONE`. */
  isOverdue: z.boolean(),
  description: z.string().nullable(),
  /** For staff alone. A customer's answer has no such field. */
  notes: z.string().nullable().optional(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Job = z.output<typeof job>;

const fields = z.object({
  projectId: id,
  title: line(200),
  siteId: optional(id),
  methods: z.array(method).max(INSPECTION_METHODS.length).optional(),
  assigneeIds: z.array(id).max(MAX_ASSIGNEES).optional(),
  plannedDate: optional(day),
  state: state.optional(),
  description: optional(paragraphs(5000)),
  notes: optional(paragraphs(5000)),
});

const filters = listQuery.pick({ q: true }).extend({
  organizationId: id.optional(),
  projectId: id.optional(),
  siteId: id.optional(),
  state: state.optional(),
  method: method.optional(),
  assigneeId: id.optional(),
  /** Assigned to the caller. */
  mine: flag.optional(),
  /** Neither done nor cancelled. */
  open: flag.optional(),
  /** Open, and planned for today or earlier. */
  due: flag.optional(),
  plannedDate: day.optional(),
  from: day.optional(),
  to: day.optional(),
});
export type JobFilters = z.output<typeof filters>;

const calendar = z.object({
  month: z.string(),
  today: z.string(),
  /** The days that have jobs, each with its first few. */
  days: z.array(
    z.object({
      date: z.string(),
      total: z.int(),
      jobs: z.array(
        job.pick({ id: true, title: true, state: true, isOverdue: true, organizationName: true }),
      ),
    }),
  ),
});
export type JobCalendar = z.output<typeof calendar>;

export const jobs = {
  list: contract({
    method: 'GET',
    path: '/jobs',
    summary: 'List jobs by planned date. A customer gets those of their organization',
    query: listQuery.extend({
      ...filters.shape,
      order: z.enum(['latest', 'earliest']).default('latest'),
    }),
    response: pageOf(job),
  }),
  calendar: contract({
    method: 'GET',
    path: '/jobs/calendar',
    summary: 'The jobs of a `month` (YYYY-MM, by default the present one), day by day',
    query: filters.omit({ plannedDate: true, from: true, to: true }).extend({
      month: z
        .string()
        .refine((month) => isCalendarDay(`${month}-01`), 'invalid_month')
        .optional(),
    }),
    response: calendar,
  }),
  assignees: contract({
    method: 'GET',
    path: '/jobs/assignees',
    summary: 'The names of the staff who can be given a job: active admins and managers',
    response: z.object({ items: z.array(assignee) }),
  }),
  create: contract({
    method: 'POST',
    path: '/jobs',
    summary: 'Plan a job within a project',
    body: fields,
    response: job,
    status: 201,
  }),
  get: contract({ method: 'GET', path: '/jobs/:id', summary: 'One job', response: job }),
  update: contract({
    method: 'PATCH',
    path: '/jobs/:id',
    summary: 'Change a job. It stays in its project',
    body: fields.partial().extend({ updatedAt: basedOn }),
    response: job,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/jobs/:id',
    summary: 'Delete a job that has no documents',
  }),
};
