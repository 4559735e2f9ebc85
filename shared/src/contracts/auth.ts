import { z } from 'zod';
import { ROLES } from '../permissions';
import {
  confirmed,
  currentUser,
  fullName,
  language,
  linkToken,
  password,
  passwordFor,
} from './account-fields';
import { contract } from './contract';
import { email, storedEmail } from './fields';

const signedIn = z.object({ user: currentUser });

const newPassword = z
  .object({ token: linkToken, password, passwordConfirmation: password })
  .superRefine(confirmed);

export const auth = {
  session: contract({
    method: 'GET',
    path: '/auth/session',
    summary: 'The signed-in user if there is one, and whether the first admin is yet to be created',
    response: z.object({
      user: currentUser.nullable(),
      setupNeeded: z.boolean(),
      /** For those who may upload documents, so that a larger file is refused before it is sent. */
      maxUploadMb: z.number().optional(),
      /** `PUBLIC_URL` and `TIME_ZONE`, once signed in. */
      publicUrl: z.string().optional(),
      timeZone: z.string().optional(),
    }),
  }),
  me: contract({
    method: 'GET',
    path: '/auth/me',
    summary: 'The signed-in user',
    response: signedIn,
  }),
  setup: contract({
    method: 'POST',
    path: '/auth/setup',
    summary: 'Create the first admin with the token of the setup link, and sign in',
    body: z
      .object({
        token: linkToken,
        fullName,
        email,
        password: passwordFor('admin'),
        passwordConfirmation: password,
        language: language.optional(),
      })
      .superRefine(confirmed),
    response: signedIn,
    status: 201,
  }),
  login: contract({
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in, or begin the second-factor challenge',
    body: z.object({ email: storedEmail, password }),
    response: z.union([signedIn, z.object({ twoFactorRequired: z.literal(true) })]),
  }),
  logout: contract({ method: 'POST', path: '/auth/logout', summary: 'End this session' }),
  forgotPassword: contract({
    method: 'POST',
    path: '/auth/forgot-password',
    summary: 'Mail a reset link. The answer is the same for every address',
    body: z.object({ email }),
    response: z.object({ mailConfigured: z.boolean() }),
    status: 202,
  }),
  inspectLink: contract({
    method: 'POST',
    path: '/auth/inspect-link',
    summary: 'Whom an invitation or reset link is for, without using it up',
    body: z.object({ token: linkToken }),
    response: z.object({
      email: z.string(),
      fullName: z.string(),
      role: z.enum(ROLES),
      organizationName: z.string().nullable(),
    }),
  }),
  resetPassword: contract({
    method: 'POST',
    path: '/auth/reset-password',
    summary: 'Choose a password by a reset link. It ends all sessions and signs nobody in',
    body: newPassword,
  }),
  acceptInvitation: contract({
    method: 'POST',
    path: '/auth/accept-invitation',
    summary: 'Choose a first password by an invitation link. It signs nobody in',
    body: newPassword,
  }),
  confirmEmail: contract({
    method: 'POST',
    path: '/auth/confirm-email',
    summary: 'Confirm an e-mail address by its link',
    body: z.object({ token: linkToken }),
  }),
};
