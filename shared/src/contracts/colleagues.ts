import { z } from 'zod';
import { account, fullName, language } from './account-fields';
import { contract } from './contract';
import { email } from './fields';
import { listQuery, pageOf } from './list';

const colleague = account.pick({
  id: true,
  email: true,
  fullName: true,
  isActive: true,
  isLead: true,
  isInvited: true,
  createdAt: true,
});
export type Colleague = z.output<typeof colleague>;

/** For a customer who is their company's lead. */
export const colleagues = {
  list: contract({
    method: 'GET',
    path: '/colleagues',
    summary: 'List the people of your organization',
    query: listQuery,
    response: pageOf(colleague),
  }),
  invite: contract({
    method: 'POST',
    path: '/colleagues',
    summary: 'Invite a colleague by e-mail. With no SMTP server, staff hand over the link',
    body: z.object({ email, fullName, language: language.optional() }),
    response: colleague.extend({ mailConfigured: z.boolean() }),
    status: 201,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/colleagues/:id',
    summary: 'Remove a colleague who is not a lead',
  }),
};
