import { z } from 'zod';
import { contract } from './contract';
import { basedOn, id, idempotencyKey, line, optional, paragraphs, timestamp } from './fields';
import { listQuery, pageOf } from './list';

const organization = z.object({
  id,
  name: z.string(),
  taxOffice: z.string().nullable(),
  taxNumber: z.string().nullable(),
  address: z.string().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Organization = z.output<typeof organization>;

const fields = z.object({
  name: line(200),
  taxOffice: optional(line(120)),
  /** Text of any form: leading zeros count, and a foreign firm's has letters. */
  taxNumber: optional(line(40)),
  address: optional(paragraphs(500)),
});
export type OrganizationFields = z.output<typeof fields>;

const holdings = z.object({
  customers: z.int(),
  contacts: z.int(),
  sites: z.int(),
  projects: z.int(),
  documents: z.int(),
  equipment: z.int(),
  requests: z.int(),
});
export type Holdings = z.output<typeof holdings>;

export const organizations = {
  list: contract({
    method: 'GET',
    path: '/organizations',
    summary:
      'List organizations, in Turkish alphabetical order. `q` also finds a tax number or address',
    query: listQuery.extend({ name: line(200).optional(), taxNumber: line(40).optional() }),
    response: pageOf(organization),
  }),
  create: contract({
    method: 'POST',
    path: '/organizations',
    summary: 'Create an organization',
    body: fields.extend({ idempotencyKey }),
    response: organization,
    status: 201,
  }),
  get: contract({
    method: 'GET',
    path: '/organizations/:id',
    summary: 'One organization',
    response: organization,
  }),
  update: contract({
    method: 'PATCH',
    path: '/organizations/:id',
    summary: 'Change an organization',
    body: fields.partial().extend({ updatedAt: basedOn }),
    response: organization,
  }),
  counts: contract({
    method: 'GET',
    path: '/organizations/:id/counts',
    summary: 'Count the records that belong to an organization',
    response: holdings,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/organizations/:id',
    summary: 'Delete an organization that has no records left',
  }),
};
