import { z } from 'zod';
import { contract } from './contract';
import { basedOn, day, id, line, optional, paragraphs, timestamp } from './fields';
import { listQuery, pageOf } from './list';

export const PROJECT_STATUSES = ['active', 'completed', 'on-hold', 'other'] as const;
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];
const status = z.enum(PROJECT_STATUSES);

const project = z.object({
  id,
  organizationId: id,
  organizationName: z.string(),
  /** Who answers for it at the client. Their colleagues see the project too. */
  customerId: id.nullable(),
  customerName: z.string().nullable(),
  code: z.string(),
  name: z.string(),
  status,
  startDate: z.string().nullable(),
  endDate: z.string().nullable(),
  description: z.string().nullable(),
  /** Its jobs, without the cancelled ones. */
  progress: z.object({ total: z.int(), done: z.int() }),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Project = z.output<typeof project>;

const code = line(40);

const fields = z.object({
  organizationId: id,
  name: line(200),
  customerId: optional(id),
  status: status.optional(),
  startDate: optional(day),
  endDate: optional(day),
  description: optional(paragraphs(5000)),
});

export const projects = {
  list: contract({
    method: 'GET',
    path: '/projects',
    summary: 'List projects, newest first. A customer gets those of their organization',
    query: listQuery.extend({
      organizationId: id.optional(),
      customerId: id.optional(),
      code: code.optional(),
      name: fields.shape.name.optional(),
      status: status.optional(),
    }),
    response: pageOf(project),
  }),
  counts: contract({
    method: 'GET',
    path: '/projects/counts',
    summary: 'Count projects by status',
    query: z.object({ organizationId: id.optional() }),
    response: z.object({
      total: z.int(),
      active: z.int(),
      completed: z.int(),
      onHold: z.int(),
      other: z.int(),
    }),
  }),
  create: contract({
    method: 'POST',
    path: '/projects',
    summary: 'Create a project. Without a `code`, the next of the year is given',
    body: fields.extend({ code: optional(code) }),
    response: project,
    status: 201,
  }),
  get: contract({
    method: 'GET',
    path: '/projects/:id',
    summary: 'One project',
    response: project,
  }),
  update: contract({
    method: 'PATCH',
    path: '/projects/:id',
    summary: 'Change a project. It stays with its organization',
    body: fields.extend({ code }).partial().extend({ updatedAt: basedOn }),
    response: project,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/projects/:id',
    summary: 'Delete a project that has no jobs or documents',
  }),
};
