import { z } from 'zod';
import { contract } from './contract';
import { basedOn, id, line, optional, paragraphs, timestamp } from './fields';
import { listQuery, pageOf } from './list';

/** A plant, yard or building of a client, where jobs are done. */
const site = z.object({
  id,
  organizationId: id,
  name: z.string(),
  address: z.string().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Site = z.output<typeof site>;

const fields = z.object({ name: line(200), address: optional(paragraphs(500)) });

export const sites = {
  list: contract({
    method: 'GET',
    path: '/sites',
    summary: 'List sites by name. A customer gets those of their organization',
    query: listQuery.extend({ organizationId: id.optional() }),
    response: pageOf(site),
  }),
  create: contract({
    method: 'POST',
    path: '/sites',
    summary: 'Add a site to an organization',
    body: fields.extend({ organizationId: id }),
    response: site,
    status: 201,
  }),
  get: contract({ method: 'GET', path: '/sites/:id', summary: 'One site', response: site }),
  update: contract({
    method: 'PATCH',
    path: '/sites/:id',
    summary: 'Change a site',
    body: fields.partial().extend({ updatedAt: basedOn }),
    response: site,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/sites/:id',
    summary: 'Delete a site that has no equipment. Its jobs stay, with no site',
  }),
};
