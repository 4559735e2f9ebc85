import { z } from 'zod';
import { contract } from './contract';
import { basedOn, id, line, timestamp } from './fields';
import { listQuery, pageOf } from './list';

const organization = z.object({ id, name: z.string(), createdAt: timestamp, updatedAt: timestamp });
export type Organization = z.output<typeof organization>;

const fields = z.object({ name: line(200) });

export const organizations = {
  list: contract({
    method: 'GET',
    path: '/organizations',
    summary: 'List organizations, in Turkish alphabetical order',
    query: listQuery,
    response: pageOf(organization),
  }),
  create: contract({
    method: 'POST',
    path: '/organizations',
    summary: 'Create an organization',
    body: fields,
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
};
