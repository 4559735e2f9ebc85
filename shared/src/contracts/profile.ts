import { z } from 'zod';
import { confirmed, currentUser, fullName, language, password } from './account-fields';
import { contract } from './contract';
import { basedOn, id, optional, timestamp } from './fields';
import { listQuery, pageOf } from './list';
import { phone } from './phone-field';

const openSession = z.object({
  id,
  isCurrent: z.boolean(),
  address: z.string(),
  userAgent: z.string(),
  createdAt: timestamp,
  lastSeenAt: timestamp,
});
export type OpenSession = z.output<typeof openSession>;

export const profile = {
  update: contract({
    method: 'PATCH',
    path: '/profile',
    summary: 'Change your own name, phone or language',
    body: z.object({
      fullName: fullName.optional(),
      phone: optional(phone),
      language: language.optional(),
      updatedAt: basedOn,
    }),
    response: currentUser,
  }),
  changePassword: contract({
    method: 'POST',
    path: '/profile/password',
    summary: 'Change your own password, and end your other sessions',
    body: z
      .object({ currentPassword: password, password, passwordConfirmation: password })
      .superRefine(confirmed),
  }),
  listSessions: contract({
    method: 'GET',
    path: '/profile/sessions',
    summary: 'Your open sessions',
    query: listQuery.omit({ q: true }),
    response: pageOf(openSession),
  }),
  endSession: contract({
    method: 'DELETE',
    path: '/profile/sessions/:id',
    summary: 'End one of your sessions',
  }),
  endOtherSessions: contract({
    method: 'DELETE',
    path: '/profile/sessions',
    summary: 'End all your sessions but this one',
  }),
};
