import { z } from 'zod';
import { LANGUAGES } from '../language';
import { MAX_PASSWORD_LENGTH, passwordProblem } from '../passwords';
import { ROLES, type Role } from '../permissions';
import { id, line, timestamp } from './fields';

export const fullName = line(120);
export const language = z.enum(LANGUAGES);
export const password = z.string().min(1).max(MAX_PASSWORD_LENGTH);
export const linkToken = z.string().min(1).max(200);

export function passwordFor(role: Role): z.ZodString {
  return password.superRefine((value, context) => {
    const problem = passwordProblem(value, role);
    if (problem) context.addIssue({ code: 'custom', params: problem });
  });
}

export function confirmed(
  form: { password: string; passwordConfirmation: string },
  context: z.RefinementCtx,
): void {
  if (form.password === form.passwordConfirmation) return;
  context.addIssue({
    code: 'custom',
    message: 'password_mismatch',
    path: ['passwordConfirmation'],
  });
}

/** A member of staff or a customer. Only customers have an organization. */
export const account = z.object({
  id,
  email: z.string(),
  fullName: z.string(),
  phone: z.string().nullable(),
  role: z.enum(ROLES),
  language,
  organizationId: id.nullable(),
  organizationName: z.string().nullable(),
  /** As typed at registration. It gives no access to anything. */
  companyName: z.string().nullable(),
  isActive: z.boolean(),
  isApproved: z.boolean(),
  /** A lead invites and removes the colleagues of their organization. */
  isLead: z.boolean(),
  /** Invited, and yet to choose a password. */
  isInvited: z.boolean(),
  emailConfirmed: z.boolean(),
  twoFactorEnabled: z.boolean(),
  /** The id of the account that approved or invited this customer. */
  approvedBy: id.nullable(),
  approvedAt: timestamp.nullable(),
  lastLoginAt: timestamp.nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Account = z.output<typeof account>;

export const currentUser = account.extend({
  /** The settings demand a second factor of this user. Until it is on, only the profile works. */
  twoFactorCompulsory: z.boolean(),
});
export type CurrentUser = z.output<typeof currentUser>;

/** An invitation or reset link. Staff get its `url` only while no SMTP server is set. */
export const accessLink = z.object({
  kind: z.enum(['invitation', 'reset']),
  url: z.string().nullable(),
  expiresAt: timestamp,
});
export type AccessLink = z.output<typeof accessLink>;
