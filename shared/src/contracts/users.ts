import { z } from 'zod';
import { STAFF_ROLES } from '../permissions';
import { accessLink, account, fullName, language, passwordFor } from './account-fields';
import { contract } from './contract';
import { basedOn, email, optional } from './fields';
import { flag, listQuery, pageOf } from './list';
import { phone } from './phone-field';

const role = z.enum(STAFF_ROLES);

export const users = {
  list: contract({
    method: 'GET',
    path: '/users',
    summary: 'List staff',
    query: listQuery.extend({ role: role.optional(), isActive: flag.optional() }),
    response: pageOf(account),
  }),
  create: contract({
    method: 'POST',
    path: '/users',
    summary: 'Create a member of staff',
    body: z.object({
      email,
      password: passwordFor('editor'),
      fullName,
      role: role.default('editor'),
      phone: optional(phone),
      language: language.optional(),
      isActive: z.boolean().default(true),
    }),
    response: account,
    status: 201,
  }),
  get: contract({
    method: 'GET',
    path: '/users/:id',
    summary: 'One member of staff',
    response: account,
  }),
  update: contract({
    method: 'PATCH',
    path: '/users/:id',
    summary: 'Change a member of staff. A blank password stays as it is',
    body: z.object({
      email: email.optional(),
      password: optional(passwordFor('editor')),
      fullName: fullName.optional(),
      role: role.optional(),
      phone: optional(phone),
      language: language.optional(),
      isActive: z.boolean().optional(),
      updatedAt: basedOn,
    }),
    response: account,
  }),
  remove: contract({ method: 'DELETE', path: '/users/:id', summary: 'Delete a member of staff' }),
  sendAccessLink: contract({
    method: 'POST',
    path: '/users/:id/access-link',
    summary: 'Issue a reset link for a member of staff',
    response: accessLink,
  }),
  resetTwoFactor: contract({
    method: 'POST',
    path: '/users/:id/reset-two-factor',
    summary: 'Remove the second factor of a member of staff',
    response: account,
  }),
};
