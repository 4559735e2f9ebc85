import { z } from 'zod';
import { contract } from './contract';
import { basedOn, email, id, line, optional, timestamp } from './fields';
import { listQuery, pageOf } from './list';
import { phone } from './phone-field';

/** Someone to call at a client. A contact has no account and cannot sign in. */
const contact = z.object({
  id,
  organizationId: id,
  fullName: z.string(),
  position: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Contact = z.output<typeof contact>;

const fields = z.object({
  fullName: line(120),
  position: optional(line(120)),
  email: optional(email),
  phone: optional(phone),
});

export const contacts = {
  list: contract({
    method: 'GET',
    path: '/contacts',
    summary: 'List the contacts of organizations, by name',
    query: listQuery.extend({ organizationId: id.optional() }),
    response: pageOf(contact),
  }),
  create: contract({
    method: 'POST',
    path: '/contacts',
    summary: 'Add a contact to an organization',
    body: fields.extend({ organizationId: id }),
    response: contact,
    status: 201,
  }),
  update: contract({
    method: 'PATCH',
    path: '/contacts/:id',
    summary: 'Change a contact',
    body: fields.partial().extend({ updatedAt: basedOn }),
    response: contact,
  }),
  remove: contract({ method: 'DELETE', path: '/contacts/:id', summary: 'Delete a contact' }),
};
