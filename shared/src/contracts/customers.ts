import { z } from 'zod';
import { accessLink, account, fullName, language } from './account-fields';
import { contract } from './contract';
import { basedOn, email, id, line, optional } from './fields';
import { flag, listQuery, pageOf } from './list';
import { phone } from './phone-field';

const likelyOrganization = z.object({
  id,
  name: z.string(),
  /** A similar name, or customers whose addresses share this one's domain. */
  reasons: z.array(z.enum(['name', 'emailDomain'])),
});
export type LikelyOrganization = z.output<typeof likelyOrganization>;

export const customers = {
  list: contract({
    method: 'GET',
    path: '/customers',
    summary: 'List customers',
    query: listQuery.extend({
      status: z.enum(['pending', 'approved']).optional(),
      isApproved: flag.optional(),
      isActive: flag.optional(),
      organizationId: id.optional(),
    }),
    response: pageOf(account),
  }),
  counts: contract({
    method: 'GET',
    path: '/customers/counts',
    summary: 'Count customers by state',
    response: z.object({ total: z.int(), pending: z.int(), approved: z.int(), active: z.int() }),
  }),
  invite: contract({
    method: 'POST',
    path: '/customers',
    summary: 'Invite a customer into an organization, or into a new one named `companyName`',
    body: z.object({
      email,
      fullName,
      phone: optional(phone),
      organizationId: optional(id),
      companyName: optional(line(200)),
      isLead: z.boolean().default(false),
      language: language.optional(),
    }),
    response: account.extend({ invitation: accessLink }),
    status: 201,
  }),
  get: contract({
    method: 'GET',
    path: '/customers/:id',
    summary: 'One customer',
    response: account,
  }),
  update: contract({
    method: 'PATCH',
    path: '/customers/:id',
    summary: 'Change, activate or deactivate a customer',
    body: z.object({
      email: email.optional(),
      fullName: fullName.optional(),
      phone: optional(phone),
      companyName: optional(line(200)),
      organizationId: id.optional(),
      language: language.optional(),
      isActive: z.boolean().optional(),
      isLead: z.boolean().optional(),
      updatedAt: basedOn,
    }),
    response: account,
  }),
  remove: contract({ method: 'DELETE', path: '/customers/:id', summary: 'Delete a customer' }),
  likelyOrganizations: contract({
    method: 'GET',
    path: '/customers/:id/likely-organizations',
    summary: 'Organizations that a registration may belong to',
    response: pageOf(likelyOrganization),
  }),
  approve: contract({
    method: 'POST',
    path: '/customers/:id/approve',
    summary: 'Approve a registration. Without `organizationId`, an organization is created',
    body: z.object({
      organizationId: optional(id),
      organizationName: optional(line(200)),
      isLead: z.boolean().default(false),
    }),
    response: account,
  }),
  reject: contract({
    method: 'POST',
    path: '/customers/:id/reject',
    summary: 'Reject a registration, which removes it',
  }),
  sendAccessLink: contract({
    method: 'POST',
    path: '/customers/:id/access-link',
    summary: 'Issue a new invitation link, or a reset link if the customer has a password',
    response: accessLink,
  }),
  resetTwoFactor: contract({
    method: 'POST',
    path: '/customers/:id/reset-two-factor',
    summary: 'Remove the second factor of a customer',
    response: account,
  }),
};
